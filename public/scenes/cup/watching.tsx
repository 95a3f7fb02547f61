// Watching a table: the final, which shows by itself, or any other that somebody without a seat asks for.

import { useEffect, useState } from "preact/hooks";
import { guardCup } from "../../app/index.ts";
import type { CupView } from "../../gen/types.js";
import { cup } from "../../store/cup.ts";
import { page } from "../../store/index.ts";
import { Button, currentLayout, useAbortable } from "../../ui/index.ts";
import { MuteButton } from "../shell/buttons.tsx";
import { Watcher } from "../watch/index.tsx";
import { PauseButton } from "./organiser.tsx";
import { t } from "./strings.ts";
import { roundName, tableName } from "./words.ts";

/** A watcher is a little behind the cup, and should see who has won. */
const LINGER_MS = 3500;

type Table = { room: string; title: string };

/** `watch` takes a table's index, and is there while the player has nothing better to do. */
export function useWatching({ phase, round }: CupView) {
  const [watched, setWatched] = useState<Table | null>(null);
  const [dismissed, dismiss] = useState<string>();
  const isFree = phase === "playing" && !cup.you?.table;
  function watch(index: number) {
    const room = round?.tables[index]?.room;
    if (room)
      setWatched({
        room,
        title: round.isFinal ? roundName(round) : `${roundName(round)} · ${tableName(index + 1)}`,
      });
  }
  const final = isFree && round?.isFinal && !page.inDialog && round.tables[0]?.room;
  useEffect(() => void (final && final !== dismissed && watch(0)), [final]);
  useEffect(() => {
    if (isFree) return;
    const timer = setTimeout(() => setWatched(null), LINGER_MS);
    return () => clearTimeout(timer);
  }, [isFree]);
  function stop() {
    dismiss(watched?.room);
    setWatched(null);
  }
  return { watched, watch: isFree ? watch : undefined, stop };
}

export function Watching({ view, table, onClose }: { view: CupView; table: Table; onClose: () => void }) {
  useAbortable((signal) => guardCup(onClose, signal), [table]);
  return (
    <main class="scene cup cup-watching panel">
      <h1 class="unseen">{t("tab.watch")}</h1>
      <nav class="row">
        <Button
          round={currentLayout() !== "tall"}
          class="dark"
          icon="back"
          label={t("result.to-cup")}
          onClick={onClose}
        />
        <PauseButton round />
        <MuteButton />
      </nav>
      <div class="grow">
        <Watcher code={table.room} title={view.resumesIn === null ? table.title : t("match.cup-paused")} />
      </div>
    </main>
  );
}
