// The end of an island, and after the last of them the end of a voyage.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Art } from "../../art/picture.tsx";
import { audio } from "../../audio/index.ts";
import { ISLANDS } from "../../gen/adventure.ts";
import { expectLeftovers } from "../../input/leftovers.ts";
import { Celebration } from "../../scenery/celebration.tsx";
import { starCount, type Voyage } from "../../store/index.ts";
import { Button, useModal } from "../../ui/index.ts";
import { prizesBetween, WearPicture, wearName } from "../career/prizes.tsx";
import { Stars } from "../lessons/stars.tsx";
import { Diorama } from "./island.tsx";
import { type Spot, styleAt } from "./places.ts";
import {
  isFinished,
  islandName,
  lastOn,
  placeName,
  STATIONS,
  type Station,
  starsAmong,
  starsAt,
  stationsOn,
} from "./route.ts";
import { StarCount } from "./star-count.tsx";
import { Me } from "./stops.tsx";
import { t } from "./strings.ts";

/** Where the ending has each island's top left. */
const RING: Spot[] = [
  [-10, 400],
  [-10, 200],
  [140, 50],
  [410, 50],
  [560, 200],
  [560, 400],
];

type FeastProps = {
  class: string;
  title: string;
  picture: ComponentChildren;
  /** The words of the button, which ends it at any moment. */
  onward: string;
  onClose: () => void;
  children: ComponentChildren;
};

/** A picture that fills the window, with a panel of words beside or under it. */
function Feast({ class: classes, title, picture, onward, onClose, children }: FeastProps) {
  const dialog = useModal();
  useLayoutEffect(() => {
    // Whoever is still pressing was pressing for the screen before.
    expectLeftovers();
    audio.effect("win");
  }, []);
  return (
    <dialog ref={dialog} class={`feast ${classes}`} aria-label={title} onCancel={onClose}>
      <Celebration outcome="win" title={title}>
        <div class="feast-sea" />
        <div class="feast-picture">{picture}</div>
      </Celebration>
      <div class="feast-words frame">
        <div class="column panel">
          <div class="column scrolls" tabindex={0}>
            {children}
          </div>
          <Button class="gold big" icon="flag" label={onward} autofocus data-main onClick={onClose} />
        </div>
      </div>
    </dialog>
  );
}

function Opened({ island, voyage, stars }: { island: number; voyage: Voyage; stars: number }) {
  const next = voyage === 1 && ISLANDS.at(island + 1);
  const prizes = prizesBetween(starCount() - stars, starCount());
  if (voyage === 2 && prizes.length === 0) return null;
  return (
    <ul class="feast-opened" aria-label={t("triumph.opened")}>
      {next && (
        <li>
          <Art art={`island-${next.theme}/island`} />
          {islandName(next)}
        </li>
      )}
      {voyage === 1 && (
        <li>
          <Art art="chart/thundercloud" />
          {t("chart.voyage-2")}
        </li>
      )}
      {prizes.map(({ wear }) => (
        <li>
          <WearPicture wear={wear} />
          {wearName(wear)}
        </li>
      ))}
    </ul>
  );
}

type TriumphProps = { voyage: Voyage; onDone: (voyage: Voyage) => void };

function Ending({ voyage, onDone }: TriumphProps) {
  const picture = (
    <>
      {ISLANDS.map(({ theme }, island) => (
        <div class="ending-island" style={{ ...styleAt(RING[island]), "--index": island }}>
          <Art art={`island-${theme}/island`} />
          {lastOn(island).boss && <Art art={`monsters/${lastOn(island).boss}-portrait`} />}
        </div>
      ))}
      <div class="ending-ship">
        <Me pose="win" />
        <Art art="chart/ship" />
      </div>
    </>
  );
  return (
    <Feast
      class={`ending voyage-${voyage}`}
      title={t(`ending.title-${voyage}`)}
      picture={picture}
      onward={t(voyage === 1 ? "ending.storm" : "ending.chart")}
      onClose={() => onDone(2)}
    >
      <p class="dialog-text">{t(`ending.text-${voyage}`)}</p>
      <StarCount {...starsAmong(STATIONS, voyage)} />
    </Feast>
  );
}

/** @param isNew its boss has just been beaten, and the celebration is not one that is seen again */
export function Triumph({
  station,
  voyage,
  isNew,
  onDone,
}: TriumphProps & { station: Station; isNew: boolean }) {
  const [showsEnding, setShowsEnding] = useState(false);
  if (showsEnding) return <Ending voyage={voyage} onDone={onDone} />;
  const { island, boss } = station;
  const [{ theme }, stations] = [ISLANDS[island], stationsOn(island)];
  const isLast = isFinished(voyage) && (isNew || station === STATIONS.at(-1));
  const stars = starsAmong(stations, voyage);
  const picture = (
    <>
      <Diorama theme={theme} />
      {boss && (
        <div class="feast-boss">
          <Art art="app/bubble" />
          <Art art={`monsters/${boss}-beaten`} class="cover" />
        </div>
      )}
      <Me pose="win" class="feast-me" />
    </>
  );
  return (
    <Feast
      class="triumph"
      title={t("triumph.title", { island: islandName(ISLANDS[island]) })}
      picture={picture}
      onward={t(isNew && !isLast ? "triumph.sail" : "triumph.on")}
      onClose={() => (isLast ? setShowsEnding(true) : onDone(voyage))}
    >
      <p class="dialog-text">{t(`triumph.${theme}`)}</p>
      <StarCount {...stars} />
      <ol class="feast-stops well">
        {stations.map((each) => (
          <li style={{ "--index": each.number }}>
            {placeName(each)}
            <Stars count={starsAt(each, voyage)} />
          </li>
        ))}
      </ol>
      {isNew && <Opened island={island} voyage={voyage} stars={stars.count} />}
    </Feast>
  );
}
