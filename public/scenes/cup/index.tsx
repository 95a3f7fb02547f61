// A cup's page, which loads when it is first opened.

import { useState } from "preact/hooks";
import { followCups, retryCup, tellCup } from "../../app/cup/index.ts";
import { backFromCup, closeCup, guardCup } from "../../app/index.ts";
import { Art } from "../../art/picture.tsx";
import type { CupView } from "../../gen/types.js";
import { cup, isEntered } from "../../store/cup.ts";
import { troubleText } from "../../strings/index.ts";
import { Button, currentLayout, Fitted, Heading, useAbortable } from "../../ui/index.ts";
import { Question } from "../club/action.tsx";
import { CornerButtons } from "../shell/buttons.tsx";
import { Gathering } from "./gathering.tsx";
import { Rounds } from "./rounds.tsx";
import { Side } from "./side.tsx";
import { t } from "./strings.ts";
import { useWatching, Watching } from "./watching.tsx";
import { cupName, stageName } from "./words.ts";

export { HeatLine } from "./next.tsx";
export { PauseButton as HeatControls } from "./organiser.tsx";

/** With no connection the cup is not told, and stops seating them when they have been away for a while. */
async function quit() {
  await tellCup({ type: "leave" });
  closeCup();
  return null;
}

/** Back asks an entrant first, since it takes them out of the cup. */
function QuitQuestion() {
  const [isAsking, setAsking] = useState(false);
  useAbortable((signal) => guardCup(() => setAsking(true), signal), []);
  if (!isAsking) return null;
  return (
    <Question
      verb={t("quit.title")}
      question={t(cup.you?.isOrganiser ? "quit.organiser" : "quit.ask")}
      action={quit}
      onClose={() => setAsking(false)}
    />
  );
}

const Reconnecting = () => (
  <div class="notices" role="status">
    <p class="notice patient">
      <span class="spinner" />
      <span>
        {t("notice.reconnecting")} {cup.link.trouble && troubleText(cup.link.trouble)}
      </span>
      <Button class="small gold" label={t("retry")} onClick={retryCup} />
    </p>
  </div>
);

function Inside({ view }: { view: CupView }) {
  const { phase } = view;
  const { watched, watch, stop } = useWatching(view);
  if (watched) return <Watching view={view} table={watched} onClose={stop} />;
  return (
    <main class="scene club cup frame" data-phase={phase}>
      <header class="club-bar row panel">
        <Button round class="dark" icon="back" label={t("cup.back")} onClick={backFromCup} />
        <div class="cup-title grow">
          <h1 class="club-name">
            <Fitted text={cupName(view)} />
          </h1>
          <p class="tag">{stageName(view)}</p>
        </div>
        <CornerButtons help={currentLayout() !== "short"} />
      </header>
      <Side view={view} onWatch={watch} />
      <div class="club-pages column panel">
        {phase === "gathering" ? <Gathering view={view} /> : <Rounds view={view} onWatch={watch} />}
      </div>
      {isEntered() && phase !== "over" && <QuitQuestion />}
      {cup.link.status === "retrying" && <Reconnecting />}
    </main>
  );
}

function Outside() {
  const trouble = cup.ended ?? cup.link.trouble;
  return (
    <main class="scene club-outside centred">
      <div class="frame">
        <div class="column panel" role="status">
          <div class="cup-me cup-festive">
            <div class="cup-figure">
              <Art art="cup/cup" />
            </div>
          </div>
          {cup.ended && <Heading as="h1" icy text={t("cup.lost")} />}
          <p class="dialog-text">{trouble ? troubleText(trouble) : t("cup.opening")}</p>
          <div class="dialog-buttons">
            {trouble && trouble !== "cup-not-found" && (
              <Button class="gold" label={t("retry")} onClick={retryCup} />
            )}
            <Button icon="back" label={t("cup.back")} onClick={closeCup} />
          </div>
        </div>
      </div>
    </main>
  );
}

export function Cup() {
  useAbortable(followCups, []);
  const { view, you, ended } = cup;
  return view && you && !ended ? <Inside view={view} /> : <Outside />;
}
