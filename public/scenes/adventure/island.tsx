import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import { Art } from "../../art/picture.tsx";
import { ISLANDS } from "../../gen/adventure.ts";
import type { Theme } from "../../gen/types.js";
import { Pieces } from "../../scenery/stage.tsx";
import type { Voyage } from "../../store/index.ts";
import { Heading, Icon, useAbortable } from "../../ui/index.ts";
import { MIST, PLACES, STORM } from "./places.ts";
import {
  isFreed,
  islandName,
  isReached,
  lastOn,
  lockText,
  type Station,
  starsAmong,
  stationsOn,
} from "./route.ts";
import { StarCount } from "./star-count.tsx";
import { chart } from "./state.ts";
import { PuzzleStop, StageStop, Traveller, Trophy } from "./stops.tsx";

/** Whether an element is in its scroller's sight, or nearly. Only then does anything on it move. */
export function useIsNear(element: RefObject<HTMLElement | null>) {
  const [isNear, setNear] = useState(false);
  useAbortable((signal) => {
    const target = element.current as HTMLElement;
    const options = { root: target.closest(".chart-sea"), rootMargin: "25%" };
    const observer = new IntersectionObserver(
      (news) => setNear(news[news.length - 1].isIntersecting),
      options,
    );
    observer.observe(target);
    signal.onabort = () => observer.disconnect();
  }, []);
  return isNear;
}

/** An island and all that lives on it, filling its parent. */
export function Diorama({ theme }: { theme: Theme }) {
  const { land = `island-${theme}/island`, life } = PLACES[theme];
  return (
    <div class="diorama cover">
      <Art art={land} class="diorama-land" />
      <Pieces pieces={life} />
    </div>
  );
}

type IslandProps = {
  island: number;
  voyage: Voyage;
  /** Where the player stands. */
  here: Station | undefined;
  /** What they have just cleared, and are moving on from. */
  from: Station | undefined;
};

export function IslandView({ island, voyage, here, from }: IslandProps) {
  const element = useRef<HTMLElement>(null);
  const isNear = useIsNear(element);
  const { theme, puzzles } = ISLANDS[island];
  const [name, stations, isShown] = [
    islandName(ISLANDS[island]),
    stationsOn(island),
    isReached(island, voyage),
  ];
  const { boss } = lastOn(island);
  const isHere = here?.island === island;
  const isLanding = isHere && from !== undefined && from.island !== island && here.number === 0;
  return (
    <section
      ref={element}
      class="island"
      aria-label={name}
      data-island={island}
      data-misty={!isShown || undefined}
      data-near={isNear || undefined}
      data-landing={isLanding || undefined}
    >
      <Diorama theme={theme} />
      {voyage === 2 && isNear && <Pieces pieces={STORM} />}
      <div class="island-sign row">
        <Heading as="h2" text={name} icy={!isShown} />
        {isShown && <StarCount {...starsAmong(stations, voyage)} />}
      </div>
      {isShown && (
        <>
          {stations.map((station) => (
            <StageStop
              station={station}
              voyage={voyage}
              isHere={station === here}
              isFresh={station === from}
            />
          ))}
          {isFreed(island, voyage) && <Trophy island={island} />}
          {puzzles.map((id, side) => (
            <PuzzleStop id={id} side={side} island={island} />
          ))}
        </>
      )}
      {(!isShown || (isLanding && voyage === 1)) && (
        <div class="island-mist cover">
          {boss && !isShown && <Art art={`monsters/${boss}-portrait`} class="island-lurker" />}
          <Pieces pieces={MIST} />
        </div>
      )}
      {isHere && <Traveller at={here} from={from} />}
      {!isShown && (
        <button
          type="button"
          class="island-lock row"
          aria-haspopup="dialog"
          onClick={() => chart.open(stations[0])}
        >
          <Icon name="lock" />
          {lockText(stations[0], voyage)}
        </button>
      )}
    </section>
  );
}
