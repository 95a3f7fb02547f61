// The replay viewer, which loads when it is first opened. It plays back what the room said during a match.
// It must not know the rules, so that no change to them can alter a replay.

import { useState } from "preact/hooks";
import { closeActivity, openEditor, takePausedReplay } from "../../app/index.ts";
import { glanceAtFile } from "../../storage/file-kind.ts";
import { bytesOf, isGzip, Refusal } from "../../storage/packing.ts";
import { type Handover, page, type ReplayFile, visit } from "../../store/index.ts";
import { useArrivals, useAttempt } from "../sharing/files.tsx";
import { Refused } from "../sharing/refused.tsx";
import { passOn } from "../sharing/routing.ts";
import { Chooser } from "./chooser.tsx";
import { readReplay } from "./file.ts";
import { t } from "./strings.ts";
import { type OpenReplay, Viewer } from "./viewer.tsx";

/** It outlives the scene, in case a match breaks in. */
let lastOpened: OpenReplay | null = null;

/** After such a match it goes on; from a result it plays that match; from the lobby it asks which. */
function firstOpened(): OpenReplay | null {
  if (takePausedReplay()) return lastOpened;
  const file = (!page.handover && visit.result?.file) || null;
  return file && { file, position: 0, fromShelf: false };
}

/** A map in another encoding cannot be told from any other file, but its owner can be told what to do. */
async function refuseOtherText(file: File) {
  const { unread } = await glanceAtFile(file);
  if (unread === "not-utf8" && !isGzip(await bytesOf(file))) throw new Refusal(t("refused.not-utf8"));
}

export function Replays() {
  const [opened, show] = useState(firstOpened);
  const { refusal, attempt, forget } = useAttempt();
  lastOpened = opened;
  const open = (arrival: Handover) =>
    attempt(async () => {
      if (typeof arrival === "string") return openEditor(arrival);
      if (await passOn(arrival, "replay")) return;
      await refuseOtherText(arrival);
      const file = { replay: await readReplay(arrival), bytes: await bytesOf(arrival), played: Date.now() };
      show({ file, position: 0, fromShelf: false });
    });
  const openKept = ({ bytes, played }: Omit<ReplayFile, "replay">) =>
    attempt(async () => {
      const file = { replay: await readReplay(new Blob([bytes])), bytes, played };
      show({ file, position: 0, fromShelf: true });
    });
  useArrivals(open);
  const leave = () => (opened?.fromShelf ? show(null) : closeActivity());
  return (
    <>
      {opened ? (
        <Viewer key={opened} opened={opened} onLeave={leave} />
      ) : (
        <Chooser onFile={open} onKept={openKept} />
      )}
      <Refused title={t("refused.replay")} refusal={refusal} onClose={forget} />
    </>
  );
}
