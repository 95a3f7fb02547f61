// The sea that scrolls: the islands in a row, or in a column on an upright screen, and the passages between them.

import { useRef } from "preact/hooks";
import { Art } from "../../art/picture.tsx";
import { ISLANDS } from "../../gen/adventure.ts";
import { Pieces } from "../../scenery/stage.tsx";
import type { Voyage } from "../../store/index.ts";
import { currentLayout } from "../../ui/index.ts";
import { IslandView, useIsNear } from "./island.tsx";
import { OFFING, SIGHTS } from "./places.ts";
import { isReached, type Station } from "./route.ts";
import { useSteering } from "./steering.ts";
import { Me } from "./stops.tsx";
import { t } from "./strings.ts";

/** The course from one island to the next, in the passage's own units. It runs out at both ends. */
const COURSES = {
  across: { box: "0 0 190 680", path: "M-70 540C-10 620 50 640 70 560S130 470 200 524" },
  down: { box: "0 0 840 130", path: "M770-130C840 10 700 70 520 50S130 40 96 200 60 330 70 400" },
};

type PassageProps = { to: number; voyage: Voyage; hasShip: boolean };

function Passage({ to, voyage, hasShip }: PassageProps) {
  const element = useRef<HTMLDivElement>(null);
  const isNear = useIsNear(element);
  const { box, path } = COURSES[currentLayout() === "tall" ? "down" : "across"];
  return (
    <div ref={element} class="passage" data-near={isNear || undefined} aria-hidden="true">
      {to > 0 && to < ISLANDS.length && (
        <svg
          class="passage-course cover"
          viewBox={box}
          data-sailed={isReached(to, voyage)}
          aria-hidden="true"
        >
          <path d={path} />
        </svg>
      )}
      <div class="passage-sight">{isNear && <Pieces pieces={SIGHTS[to]} />}</div>
      <div class="passage-offing">{isNear && <Pieces pieces={OFFING[to % OFFING.length]} />}</div>
      {hasShip && (
        <div class="passage-ship">
          <Me />
          <Art art="chart/ship" />
        </div>
      )}
    </div>
  );
}

/** It stays put while the sea scrolls. An upright screen looks down on the sea, and has none. */
export const Sky = () => (
  <div class="chart-sky">
    <Art art="green/sun" class="chart-sun" />
    <Art art="app/cloud" class="chart-cloud" />
    <Art art="app/cloud" class="chart-cloud mirrored" />
  </div>
);

type SeaProps = { voyage: Voyage; here: Station | undefined; from: Station | undefined };

export function Sea({ voyage, here, from }: SeaProps) {
  const sea = useRef<HTMLElement>(null);
  useSteering(sea);
  return (
    <section ref={sea} class="chart-sea grow" aria-label={t("chart.sea")}>
      <div class="chart-world" data-way>
        {ISLANDS.map((_, island) => (
          <>
            <Passage to={island} voyage={voyage} hasShip={island === here?.island} />
            <IslandView island={island} voyage={voyage} here={here} from={from} />
          </>
        ))}
        <Passage to={ISLANDS.length} voyage={voyage} hasShip={false} />
      </div>
    </section>
  );
}
