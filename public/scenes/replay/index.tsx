// The replay viewer, which loads when it is first opened. It plays back what the room said during a match.
// It must not know the rules, so that no change to them can alter a replay.

import { useState } from "preact/hooks";
import { closeTool } from "../../app/index.ts";
import { Backdrop } from "../../scenery/backdrop.tsx";
import { EmptyBay } from "../../scenery/empty-bay.tsx";
import { getState, useStore } from "../../store/index.ts";
import { Button } from "../../ui/button.tsx";
import { Lettering } from "../../ui/text.tsx";
import type { Worded } from "../index.tsx";
import { FileButton, useAttempt, useDrop } from "../sharing/files.tsx";
import { Refused } from "../sharing/refused.tsx";
import { readReplay } from "./file.ts";
import { lastTape } from "./save.ts";
import { t } from "./strings.ts";
import type { Tape } from "./tape.ts";
import { Viewer } from "./viewer.tsx";

function Chooser({ onFile, onLast }: { onFile: (file: File) => void; onLast: () => void }) {
  const recorded = useStore((state) => state.recorded);
  const touch = useStore((state) => state.device === "touch");
  return (
    <>
      <Backdrop />
      <main class="scene replay replay-chooser">
        <div class="frame">
          <div class="dialog-panel panel">
            <div class="row">
              <h1 class="dialog-title">
                <Lettering text={t("replay.title")} />
              </h1>
              <Button round class="red" icon="door" label={t("replay.leave")} onClick={() => closeTool()} />
            </div>
            <div class="replay-welcome well">
              <EmptyBay />
              <p class="dialog-text">{t("replay.about")}</p>
              {!touch && <p class="hint">{t("replay.drop")}</p>}
            </div>
            <div class="dialog-buttons">
              <FileButton class="gold" label={t("replay.open")} onFile={onFile} />
              {recorded && <Button class="green" icon="play" label={t("replay.last")} onClick={onLast} />}
            </div>
          </div>
        </div>
      </main>
    </>
  );
}

/** From a result it plays that match; from the lobby it asks which. */
export function Replays({ language }: Worded) {
  const [tape, setTape] = useState(() => (getState().result ? lastTape() : null) as Tape | null);
  const { refusal, attempt, forget } = useAttempt();
  const open = (file: File) => attempt(async () => setTape(await readReplay(file)));
  useDrop(open);
  return (
    <>
      {tape ? (
        <Viewer key={tape} tape={tape} language={language} />
      ) : (
        <Chooser onFile={open} onLast={() => setTape(lastTape())} />
      )}
      <Refused title={t("refused.replay")} refusal={refusal} onClose={forget} />
    </>
  );
}
