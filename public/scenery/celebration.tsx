import type { ComponentChildren } from "preact";
import { Art } from "../art/picture.tsx";
import { portraitUrl } from "../figures/index.ts";
import type { Character } from "../gen/types.js";
import { Particles } from "./particles.tsx";
import { widthInEm } from "./text-width.ts";

/** What goes on behind the winners, for each outcome as the viewer sees it. */
const SETTINGS = {
  win: () => (
    <>
      <Art art="result/rays" class="celebration-rays" />
      <Art art="result/firework" class="celebration-firework" />
      <Art art="result/firework" class="celebration-firework mirrored" />
    </>
  ),
  lose: () => (
    <>
      <div class="celebration-spotlight" />
      <Particles class="celebration-rain" count={32} />
      <Art art="app/rain-cloud" class="celebration-cloud" />
      <Art art="app/rain-cloud" class="celebration-cloud mirrored" />
    </>
  ),
  draw: () => (
    <>
      <Art art="result/rays" class="celebration-rays" />
      <Particles class="celebration-bubbles" count={12} />
      <Art art="result/seesaw" class="celebration-seesaw" />
      <Art art="result/buoy" class="celebration-buoy" />
    </>
  ),
};

type Figure = { character: Character; colour: number };

const CONFETTI = { win: 44, lose: 14, draw: 0 };

/** They flank a lone winner; a team leaves no room for them. */
function Trophies() {
  return (
    <>
      <Art art="result/trophy" class="celebration-trophy" />
      <Art art="result/trophy" class="celebration-trophy mirrored" />
    </>
  );
}

/** The end of a match, filling its parent: the title on a ribbon, and up to three winners on a podium. A loss that nobody won shows the `losers`. */
export function Celebration({
  outcome,
  title,
  winners = [],
  losers = [],
  children,
}: {
  outcome: "win" | "lose" | "draw";
  title: string;
  winners?: Figure[];
  losers?: Figure[];
  /** What stands between the sky and the confetti. */
  children?: ComponentChildren;
}) {
  const Setting = SETTINGS[outcome];
  const isGlum = outcome === "lose" && winners.length === 0;
  const portraits = (isGlum ? losers : winners).map(({ character, colour }, index) => (
    <img
      class="celebration-figure"
      data-glum={String(isGlum)}
      style={{ "--lead": index / 4 }}
      src={portraitUrl(character, colour, isGlum ? "lose" : "win")}
      alt=""
    />
  ));
  return (
    <div class="celebration" data-outcome={outcome}>
      <div
        class="celebration-stage cover"
        style={{ "--winners": Math.max(winners.length, 1) }}
        aria-hidden="true"
      >
        <Setting />
        {children}
        <Particles class="celebration-confetti" count={isGlum ? 0 : CONFETTI[outcome]} />
        {outcome === "win" && winners.length === 1 && <Trophies />}
        {portraits.length > 0 && <div class="celebration-podium">{portraits}</div>}
      </div>
      <h2 class="celebration-title centred" style={{ "--title-width": widthInEm(title) }}>
        <span>
          {title}
          <span data-text={title} aria-hidden="true" />
        </span>
      </h2>
    </div>
  );
}
