// The shelf of replays, and the way to open a file.

import { useEffect, useState } from "preact/hooks";
import { closeActivity } from "../../app/index.ts";
import { Backdrop } from "../../scenery/backdrop.tsx";
import type { StoredReplay } from "../../storage/database.ts";
import { isSameReplay, listReplays, putReplay, removeReplay } from "../../storage/replay-shelf.ts";
import { account, KEPT_REPLAY_BYTES, page, type Replay, type ReplayFile } from "../../store/index.ts";
import { clockTime } from "../../strings/index.ts";
import { Button, Choice, Face, Heading, Icon } from "../../ui/index.ts";
import { FileButton, useAttempt } from "../sharing/files.tsx";
import { keptText } from "../sharing/kept.tsx";
import { Refused } from "../sharing/refused.tsx";
import { saveReplayFile } from "../sharing/saving.ts";
import { dateText, Shelf, Thing, useDeleted, useSeen } from "../sharing/shelf.tsx";
import { useShelf } from "../sharing/use-shelf.ts";
import { mapTitle } from "../shell/map-title.ts";
import { BackupButton } from "../storage/index.tsx";
import { judgeReplay } from "./decoder.ts";
import { readReplay } from "./file.ts";
import { StarAndSave } from "./keep-buttons.tsx";
import { t } from "./strings.ts";
import { Timeline } from "./timeline.ts";

const TONES = { win: "gold", lose: "", draw: "", watched: "" };
const MOST_FACES = 3;

function coverOf(replay: Replay) {
  const { row, winners } = judgeReplay(replay);
  const timeline = new Timeline(replay);
  const outcome = row?.verdict ?? ("watched" as const);
  return { map: replay.map, winners, outcome, seconds: timeline.secondsAt(timeline.end) };
}

/** By id. Null for one that cannot be read. */
const covers = new Map<string, ReturnType<typeof coverOf> | null>();

function useCover({ id, bytes }: StoredReplay, wanted: boolean) {
  const [, render] = useState({});
  useEffect(() => {
    if (!wanted || covers.has(id)) return;
    void readReplay(new Blob([bytes]))
      .then(coverOf, () => null)
      .then((cover) => {
        covers.set(id, cover);
        render({});
      });
  }, [wanted]);
  return covers.get(id);
}

function ReplayThing({
  replay,
  onOpen,
  onRemove,
  onRestore,
}: {
  replay: StoredReplay;
  onOpen: () => void;
  onRemove: () => void;
  onRestore: (() => void) | null;
}) {
  const sight = useSeen();
  const cover = useCover(replay, sight.seen);
  const marks = cover && (
    <>
      <span class={`thing-mark tag ${TONES[cover.outcome]}`}>{t(`replay.${cover.outcome}`)}</span>
      {account.unfitReplays.includes(replay.id) && (
        <span class="thing-mark replay-unfit tag red">{t("replay.unfit")}</span>
      )}
      <span class="replay-winners">
        {cover.winners.slice(0, MOST_FACES).map((winner) => (
          <Face {...winner} seat={undefined} />
        ))}
        {cover.winners.length > 0 && <Icon name="crown" />}
      </span>
    </>
  );
  return (
    <Thing
      sight={sight}
      name={cover ? mapTitle(cover.map) : t(cover === null ? "shelf.unreadable" : "replay.title")}
      picture={cover?.map ?? null}
      marks={marks}
      note={dateText(replay.played) + (cover ? ` · ${clockTime(cover.seconds)}` : "")}
      onOpen={onOpen}
      onRestore={onRestore}
    >
      <StarAndSave
        replay={replay}
        onSave={() => saveReplayFile(new Blob([replay.bytes]), cover?.map ?? null, replay.played)}
      />
      <Button round class="red" icon="trash" label={t("shelf.delete")} onClick={onRemove} />
    </Thing>
  );
}

export function Chooser({
  onFile,
  onKept,
}: {
  onFile: (file: File) => void;
  onKept: (replay: Omit<ReplayFile, "replay">) => void;
}) {
  const { things, trouble } = useShelf(listReplays);
  const { all, isDeleted, remember } = useDeleted(things, ({ played }: StoredReplay) => played);
  const [filter, setFilter] = useState<"all" | "starred">("all");
  const { refusal, attempt, forget } = useAttempt();
  const last = page.lastReplay;
  const unshelved = last && things && !all.some((replay) => isSameReplay(replay, last));
  const replays = all
    .filter(({ starred }) => starred || filter === "all")
    .map((replay) => (
      <ReplayThing
        key={replay.id}
        replay={replay}
        onOpen={() => onKept(replay)}
        onRemove={() => {
          remember(replay);
          void attempt(() => removeReplay(replay.id));
        }}
        onRestore={isDeleted(replay) ? () => attempt(() => putReplay(replay)) : null}
      />
    ));
  return (
    <>
      <Backdrop />
      <main class="scene replay replay-chooser centred">
        <div class="frame">
          <div class="dialog-panel column panel">
            <div class="row">
              <Heading as="h1" class="dialog-title" text={t("shelf.replays")} />
              <Choice
                label={t("replay.filter")}
                options={["all", "starred"] as const}
                value={filter}
                show={(option) => t(`replay.${option}`)}
                onChoose={setFilter}
              />
              <Button
                round
                class="red"
                icon="door"
                label={t("replay.leave")}
                data-main
                onClick={closeActivity}
              />
            </div>
            <Shelf
              label={t("shelf.replays")}
              trouble={trouble}
              whenEmpty={things && t(filter === "all" ? "replay.none" : "replay.none-starred")}
            >
              {replays}
            </Shelf>
            <div class="shelf-bar row">
              <p class="hint">
                {t("replay.about")} {keptText(t("replay.kept", { size: KEPT_REPLAY_BYTES / 1e6 }))}{" "}
                {page.device !== "touch" && t("replay.drop")}
              </p>
              {unshelved && (
                <Button class="green" icon="play" label={t("replay.last")} onClick={() => onKept(last)} />
              )}
              <FileButton class="gold" label={t("replay.open")} onFile={onFile} />
              <BackupButton />
            </div>
          </div>
        </div>
      </main>
      <Refused title={t("shelf.failed")} refusal={refusal} onClose={forget} />
    </>
  );
}
