// The end of the tutorial, and of a puzzle.

import { changeSettings, closeActivity, closeLesson, playLesson, startPractice } from "../../app/index.ts";
import { portraitUrl } from "../../figures/index.ts";
import type { Budget, Judgement } from "../../gen/types.js";
import { Button, Dialog } from "../../ui/index.ts";
import { Star, Stars, starsOf } from "./stars.tsx";
import { leaveText, t } from "./strings.ts";

function practise() {
  closeActivity();
  changeSettings({ level: "auto" });
  void startPractice();
}

export function Graduation() {
  return (
    <Dialog class="lesson-ending" title={t("lesson.graduated")} onClose={closeLesson}>
      <div class="lesson-graduates">
        <img src={portraitUrl("baobao", 1, "win")} alt="" />
        <img src={portraitUrl("xiaoman", 1, "win")} alt="" />
      </div>
      <p class="dialog-text">{t("lesson.graduated-text")}</p>
      <div class="dialog-buttons">
        <Button class="purple" icon="star" label={t("lesson.puzzles")} onClick={closeLesson} />
        <Button class="gold" icon="bot" label={t("lobby.practice")} autofocus data-main onClick={practise} />
      </div>
    </Dialog>
  );
}

/** `next` is the index of the next puzzle, if there is one. */
export function Solved({
  passed,
  par,
  next,
  onRetry,
}: {
  passed: Judgement & { kind: "passed" };
  par: Budget;
  next: number | null;
  onRetry: () => void;
}) {
  const aims = [
    [true, t("lesson.star-goal")],
    [passed.thrifty, t("lesson.star-bubbles", { count: par.bubbles ?? "∞" })],
    [passed.quick, t("lesson.star-time", { seconds: par.seconds })],
  ] as const;
  return (
    <Dialog class="lesson-ending" title={t("lesson.passed")} onClose={closeLesson}>
      <Stars count={starsOf(passed)} />
      <ul class="lesson-aims well">
        {aims.map(([met, text]) => (
          <li data-met={String(met)}>
            <Star lit={met} />
            {text}
          </li>
        ))}
      </ul>
      <div class="dialog-buttons">
        <Button icon="undo" label={t("lesson.retry")} onClick={onRetry} />
        <Button
          class="gold"
          icon="play"
          label={next === null ? leaveText() : t("lesson.next")}
          autofocus
          data-main
          onClick={() => (next === null ? closeLesson() : playLesson("puzzles", next))}
        />
      </div>
    </Dialog>
  );
}
