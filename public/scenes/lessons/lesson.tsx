import { useEffect, useState } from "preact/hooks";
import { addProgress, closeLesson, playLesson } from "../../app/index.ts";
import { Art } from "../../art/picture.tsx";
import { audio } from "../../audio/index.ts";
import { aspectOf } from "../../board/index.ts";
import type { Worded } from "../../gen/lessons.ts";
import { type Course, type HudPlayer, page } from "../../store/index.ts";
import { inMyLanguage } from "../../strings/index.ts";
import { Button, FacePicture, Heading, Lettering } from "../../ui/index.ts";
import { EscapeTip, needsNeedle } from "../match/commentary.tsx";
import { CANVAS_PROPS } from "../sharing/fitted-board.ts";
import { Keys, WithKeys } from "../shell/keys.tsx";
import { TouchControls, touchLayout } from "../touch/index.tsx";
import { useAttempts } from "./attempts.ts";
import { Graduation, Solved } from "./endings.tsx";
import { Pause } from "./pause.tsx";
import { starsOf } from "./stars.tsx";
import { leaveText, t } from "./strings.ts";

/** From passing a lesson to what comes next. */
const CHEER_MS = 1100;

type Props = { course: Course; index: number; all: Worded[] };

function Steps({ index, all }: Props) {
  return (
    <p
      class="lesson-meter lesson-steps"
      role="img"
      aria-label={t("lesson.step", { step: index + 1, steps: all.length })}
    >
      {all.map((_, step) => (
        <i data-reached={String(step <= index)} />
      ))}
    </p>
  );
}

function Stage({ onPlayer, ...props }: Props & { onPlayer: (me: HudPlayer | undefined) => void }) {
  const { course, index, all } = props;
  const worded = all[index];
  const { world, par, limit } = worded.lesson;
  const { canvas, me, seconds, laid, passed, lastMiss, shown, start } = useAttempts(worded);
  const [cheered, setCheered] = useState(false);
  const next = index + 1 < all.length ? index + 1 : null;
  const goesOn = course === "tutorial" && next !== null;
  useEffect(() => onPlayer(me), [me?.hand, String(me?.bag)]);
  useEffect(() => {
    setCheered(false);
    if (!passed) return;
    audio.effect(goesOn ? "rescued" : "win");
    if (course === "puzzles") addProgress({ stars: { [worded.id]: starsOf(passed) } });
    else addProgress(goesOn ? { step: next } : { tutorial: "done", step: 0 });
  }, [passed !== null]);
  useEffect(() => {
    if (!passed || page.lessonMenu) return;
    const timer = setTimeout(() => (goesOn ? playLesson(course, next) : setCheered(true)), CHEER_MS);
    return () => clearTimeout(timer);
  }, [passed !== null, page.lessonMenu]);

  const remark = shown ? t("lesson.showing") : lastMiss && t(`miss.${lastMiss}`);
  return (
    <>
      <header class="lesson-bar row">
        <Button round class="red" icon="back" label={leaveText()} onClick={closeLesson} />
        <Heading as="h1" class="lesson-title" text={inMyLanguage(worded.title)} />
        <Button round class="purple" icon="eye" label={t("lesson.show")} onClick={() => start(true)} />
        <Button round icon="undo" label={t("lesson.retry")} onClick={() => start()} />
        {page.pads.length > 0 && <Keys action="start" source={page.pads[0].number} />}
      </header>
      {course === "tutorial" ? (
        <Steps {...props} />
      ) : (
        <p class="lesson-meter well">
          <span data-over={String(seconds > par.seconds)}>
            {seconds.toFixed(1)}/{t("lesson.seconds", { seconds: par.seconds })}
          </span>
          <span data-over={String(laid > (par.bubbles ?? laid))}>
            <Art art="pieces/own-bubble" />
            {laid}/{par.bubbles ?? limit.bubbles ?? "∞"}
          </span>
        </p>
      )}
      <div class="lesson-prompt notice" role="status">
        <FacePicture character="baobao" colour={1} />
        <p>
          <WithKeys text={inMyLanguage(worded.prompt)} />
        </p>
      </div>
      <div class="lesson-stage" tabindex={-1} data-main style={{ "--aspect": aspectOf(world.board) }}>
        <canvas ref={canvas} role="img" aria-label={inMyLanguage(worded.title)} {...CANVAS_PROPS} />
        {needsNeedle(me) && !shown && <EscapeTip />}
        {passed && (
          <p class="lesson-cheer cover centred" role="status">
            <Lettering text={t("lesson.good")} />
          </p>
        )}
      </div>
      <p class="lesson-remark" role="status">
        {remark && !passed && <WithKeys text={remark} />}
      </p>
      {page.lessonMenu && <Pause onStart={start} />}
      {cheered &&
        passed &&
        (course === "tutorial" ? (
          <Graduation />
        ) : (
          <Solved passed={passed} par={par} next={page.adventure ? null : next} onRetry={() => start()} />
        ))}
    </>
  );
}

/** The touch controls outlast each lesson, so that a thumb on the stick is not dropped between two steps. */
export function Lesson(props: Props) {
  const touch = page.device === "touch";
  const [me, setMe] = useState<HudPlayer>();
  return (
    <main class={`scene lesson ${touch ? "lesson-touch" : ""}`} {...touchLayout()}>
      <Stage key={props.all[props.index].id} onPlayer={setMe} {...props} />
      {touch && <TouchControls player={me} />}
    </main>
  );
}
