import { useLayoutEffect } from "preact/hooks";
import { stagePlayed } from "../../app/index.ts";
import { audio } from "../../audio/index.ts";
import type { Decision } from "../../gen/types.js";
import { Celebration } from "../../scenery/celebration.tsx";
import type { ReplayFile } from "../../store/index.ts";
import { Button, currentLayout, Dialog } from "../../ui/index.ts";
import { Summary } from "../result/summary.tsx";
import { banner, crewOf } from "../result/words.ts";
import { saveReplay } from "../sharing/saving.ts";
import { judgeReplay } from "./decoder.ts";
import { t } from "./strings.ts";

/** The match's own result table, over the board. */
export function Ending({
  file,
  decision,
  onAgain,
  onLeave,
  onClose,
}: {
  file: ReplayFile;
  decision: Decision | undefined;
  onAgain: () => void;
  onLeave: () => void;
  onClose: () => void;
}) {
  const { replay } = file;
  const layout = currentLayout();
  const { daily } = replay.result;
  // Whoever watches may not be whoever recorded, so nobody is told that they lost a match.
  const result = {
    ...judgeReplay(replay, daily ? replay.seat : null),
    seat: replay.seat,
    decision,
    stage: stagePlayed(replay.map, replay.stageText),
  };
  const { verdict, winners } = result;
  useLayoutEffect(() => audio.effect(verdict), []);
  return (
    <Dialog class="replay-ending" title={t("result.title")} onClose={onClose}>
      {layout !== "short" && (
        <div class="result-show">
          <Celebration
            outcome={verdict}
            title={daily ? t("lobby.daily") : banner(result)}
            winners={winners}
            losers={daily ? [] : crewOf(result)}
          />
        </div>
      )}
      <div class="result-sheet">
        <Summary result={result} />
      </div>
      <div class="dialog-buttons">
        <Button class="gold" icon="undo" label={t("replay.again")} onClick={onAgain} />
        <Button class="green" icon="download" label={t("result.save")} onClick={() => saveReplay(file)} />
        <Button icon="door" label={t("replay.leave")} onClick={onLeave} />
      </div>
    </Dialog>
  );
}
