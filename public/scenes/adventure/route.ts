// What the chart reads from the order of the stages and the player's progress. What is open is the store's to say.

import { ISLANDS, type Island, type Stage } from "../../gen/adventure.ts";
import { adventure, bestOf, isOpen, type Voyage } from "../../store/index.ts";
import { t } from "./strings.ts";

export const STARS_A_STAGE = 3;

/** A stage with its place. `island` and `number` count from 0. */
export type Station = Stage & { island: number; number: number; isLast: boolean };

export const STATIONS: Station[] = ISLANDS.flatMap(({ stages }, island) =>
  stages.map((stage, number) => ({ ...stage, island, number, isLast: number === stages.length - 1 })),
);

export const stationOf = (id: string | undefined) => STATIONS.find((station) => station.id === id);

export const stationsOn = (island: number) => STATIONS.filter((station) => station.island === island);

export const lastOn = (island: number) => stationsOn(island).at(-1) as Station;

export const placeName = ({ island, number }: Station) => `${island + 1}-${number + 1}`;

export const islandName = ({ theme }: Island) => t(`island.${theme}`);

export const starsAt = ({ id }: Station, voyage: Voyage) =>
  bestOf(id, voyage)?.stars.filter(Boolean).length ?? 0;

export const starsAmong = (stations: Station[], voyage: Voyage) => ({
  count: stations.reduce((sum, station) => sum + starsAt(station, voyage), 0),
  most: stations.length * STARS_A_STAGE,
});

export const isReached = (island: number, voyage: Voyage) =>
  stationsOn(island).some(({ id }) => isOpen(id, voyage));

export const isFreed = (island: number, voyage: Voyage) => bestOf(lastOn(island).id, voyage) !== null;

export const isFinished = (voyage: Voyage) => ISLANDS.every((_, island) => isFreed(island, voyage));

export const isWaiting = ({ id }: Station, voyage: Voyage) => isOpen(id, voyage) && !bestOf(id, voyage);

/**
 * Where the player stands: at a stop that waits for them, or else at the last that they cleared.
 * The second voyage can have one waiting on every island, and then it is the next from where they last played.
 */
export function standing(voyage: Voyage) {
  const from = adventure.played?.voyage === voyage ? stationOf(adventure.played.id) : undefined;
  const waiting = STATIONS.filter((station) => isWaiting(station, voyage));
  return (
    waiting.find(({ island }) => island >= (from?.island ?? 0)) ??
    waiting.at(0) ??
    STATIONS.findLast(({ id }) => bestOf(id, voyage))
  );
}

/** Its boss, or else a monster that no earlier stage has. */
export function newcomerAt(station: Station) {
  const met = STATIONS.slice(0, STATIONS.indexOf(station)).flatMap(({ species }) => species);
  return station.boss ?? station.species.find((each) => !met.includes(each));
}

const keeperOf = (station: Station) => (station.boss ? t(`species.${station.boss}`) : placeName(station));

/** What opens a stop that is locked. */
export function lockText(station: Station, voyage: Voyage) {
  const before = STATIONS[STATIONS.indexOf(station) - 1];
  if (station.number > 0) return t("chart.after-stage", { place: placeName(before) });
  return voyage === 1
    ? t("chart.after-boss", { boss: keeperOf(before) })
    : t("chart.after-voyage", { boss: keeperOf(lastOn(station.island)) });
}
