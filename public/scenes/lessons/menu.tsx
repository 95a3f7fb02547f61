import { useEffect } from "preact/hooks";
import { closeActivity, playLesson, resumeTutorial } from "../../app/index.ts";
import { aspectOf } from "../../board/index.ts";
import { portraitUrl } from "../../figures/index.ts";
import { puzzles, type Worded } from "../../gen/lessons.ts";
import { LessonSession } from "../../gen/wasm/bubble_page.js";
import { user } from "../../store/index.ts";
import { inMyLanguage } from "../../strings/index.ts";
import { Button, Heading, Lettering } from "../../ui/index.ts";
import { CANVAS_PROPS } from "../sharing/fitted-board.ts";
import { CornerButtons } from "../shell/buttons.tsx";
import { useLessonBoard } from "./board.ts";
import { MOST_STARS, Star, Stars } from "./stars.tsx";
import { t } from "./strings.ts";

function Picture({ puzzle }: { puzzle: Worded }) {
  const { canvas, board, flag } = useLessonBoard(puzzle);
  useEffect(() => {
    if (!board) return;
    const session = new LessonSession(JSON.stringify(puzzle.lesson), false);
    void board.drawStill(JSON.parse(session.advance(0)).view, { flag, nameless: true });
    session.free();
  }, [board]);
  return (
    <span class="puzzle-picture" style={{ aspectRatio: aspectOf(puzzle.lesson.world.board) }}>
      <canvas ref={canvas} {...CANVAS_PROPS} />
    </span>
  );
}

/** The first that is unsolved, or with none the first. */
export const nextPuzzle = () =>
  Math.max(
    0,
    puzzles.findIndex(({ id }) => !user.progress.stars[id]),
  );

export function Menu() {
  const { tutorial, step = 0, stars } = user.progress;
  const counts = puzzles.map(({ id }) => stars[id] ?? 0);
  const next = tutorial === "done" && step === 0 ? nextPuzzle() : null;
  const cards = puzzles.map((puzzle, index) => (
    <button
      type="button"
      class="puzzle card"
      data-main={index === next || undefined}
      onClick={() => playLesson("puzzles", index)}
    >
      <Picture puzzle={puzzle} />
      <span class="puzzle-name">
        {index + 1}. {inMyLanguage(puzzle.title)}
      </span>
      <Stars count={counts[index]} />
    </button>
  ));
  return (
    <main class="scene lessons centred">
      <div class="frame">
        <div class="dialog-panel column panel">
          <header class="row">
            <Button round class="red" icon="back" label={t("lessons.leave")} onClick={closeActivity} />
            <Heading as="h1" class="lessons-title grow" text={t("lessons.title")} />
            <p class="lessons-total row well">
              <Star lit />
              {counts.reduce((sum, count) => sum + count)}/{MOST_STARS * puzzles.length}
            </p>
            <div class="lessons-corner">
              <CornerButtons />
            </div>
          </header>
          <div class="lessons-list well scrolls">
            <button
              type="button"
              class="puzzle card tutorial"
              data-main={next === null || undefined}
              onClick={resumeTutorial}
            >
              <img src={portraitUrl("baobao", 1, "win")} alt="" />
              <span class="grow">
                <Lettering icy text={t("lessons.tutorial")} />
                <span class="tutorial-hint">
                  {step > 0 ? t("lessons.resume", { step: step + 1 }) : t("lessons.tutorial-hint")}
                </span>
              </span>
              {tutorial === "done" && <span class="tag green">{t("lessons.done")}</span>}
            </button>
            {step > 0 && (
              <Button
                class="small tutorial-anew"
                icon="undo"
                label={t("lessons.anew")}
                onClick={() => playLesson("tutorial", 0)}
              />
            )}
            {cards}
          </div>
        </div>
      </div>
    </main>
  );
}
