import { useLayoutEffect } from "preact/hooks";
import type { ReplayFile } from "../../app/match-keeper.ts";
import { judge } from "../../app/result.ts";
import { audio } from "../../audio/index.ts";
import { Celebration } from "../../scenery/celebration.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useLayout } from "../../ui/layout.ts";
import { Fitted } from "../../ui/text.tsx";
import { headline, Scores } from "../result/index.tsx";
import { saveReplay } from "./save.ts";
import { t } from "./strings.ts";

/** The match's own result table, over the board. */
export function Ending({
  file,
  onAgain,
  onLeave,
  onClose,
}: {
  file: ReplayFile;
  onAgain: () => void;
  onLeave: () => void;
  onClose: () => void;
}) {
  const { replay } = file;
  const layout = useLayout();
  const scored = {
    number: 0,
    rules: "party" as const,
    mode: replay.mode,
    roster: replay.roster,
    ...replay.result,
  };
  // Whoever watches may not be whoever recorded, so nobody is told that they lost.
  const result = { ...scored, ...judge(scored, null), seat: replay.seat };
  const { verdict, winners } = result;
  useLayoutEffect(() => audio.effect(verdict), []);
  return (
    <Dialog class="replay-ending" title={t("result.title")} onClose={onClose}>
      {layout !== "short" && (
        <div class="result-show">
          <Celebration
            outcome={verdict}
            title={t(verdict === "draw" ? "result.draw" : "result.over")}
            winners={winners}
          />
        </div>
      )}
      <div class="result-sheet">
        <h3 class="result-headline outlined">
          <Fitted text={headline(result)} />
        </h3>
        <Scores result={result} />
      </div>
      <div class="dialog-buttons">
        <Button class="gold" icon="undo" label={t("replay.again")} onClick={onAgain} />
        <Button class="green" icon="download" label={t("result.save")} onClick={() => saveReplay(file)} />
        <Button icon="door" label={t("replay.leave")} onClick={onLeave} />
      </div>
    </Dialog>
  );
}
