// What stands on an island: its stages, its puzzles and the player.

import { playLesson } from "../../app/index.ts";
import { Art } from "../../art/picture.tsx";
import { portraitOf } from "../../board/monsters/looks.ts";
import { type Pose, portraitUrl } from "../../figures/index.ts";
import { ISLANDS } from "../../gen/adventure.ts";
import { characterIds } from "../../gen/catalogue.ts";
import { puzzles } from "../../gen/lessons.ts";
import { bestOf, isOpen, user, type Voyage } from "../../store/index.ts";
import { inMyLanguage, mapName } from "../../strings/index.ts";
import { goalArt } from "../goals/words.ts";
import { Stars } from "../lessons/stars.tsx";
import { PIER, PLACES, PUZZLE_SPOTS, type Spot, spotOf, styleAt } from "./places.ts";
import { islandName, lastOn, newcomerAt, placeName, STARS_A_STAGE, type Station, starsAt } from "./route.ts";
import { chart } from "./state.ts";
import { t } from "./strings.ts";

/** That of the seat which a rival has in a match. */
export const RIVAL_COLOUR = 4;

const starsText = (count: number) => t("chart.stars", { count, most: STARS_A_STAGE });

/** What waits at a stop: its rival, its newest monster, or its goal. */
function Emblem({ station }: { station: Station }) {
  const { rival, goal, species } = station;
  if (rival) return <img class="stop-emblem rival" src={portraitUrl(rival.character, RIVAL_COLOUR)} alt="" />;
  return (
    <Art
      art={goal === "pop" ? portraitOf(newcomerAt(station) ?? species[0]) : goalArt(goal)}
      class="stop-emblem"
    />
  );
}

type StageStopProps = { station: Station; voyage: Voyage; isHere: boolean; isFresh: boolean };

export function StageStop({ station, voyage, isHere, isFresh }: StageStopProps) {
  const { id, boss, island, number, sheet } = station;
  const state = bestOf(id, voyage) ? "cleared" : isOpen(id, voyage) ? "open" : "locked";
  const [name, count] = [mapName(sheet), starsAt(station, voyage)];
  const stateText = state === "cleared" ? starsText(count) : t(`chart.${state}`);
  return (
    <button
      type="button"
      class={`stop ${boss ? "boss" : ""}`}
      style={styleAt(spotOf(ISLANDS[island].theme, station))}
      aria-label={t("chart.stop", { place: placeName(station), name, state: stateText })}
      aria-haspopup="dialog"
      aria-current={isHere ? "step" : undefined}
      data-main={isHere || undefined}
      data-state={state}
      data-fresh={isFresh || undefined}
      onClick={() => chart.open(station)}
    >
      <span class="stop-disc centred outlined">{!boss && number + 1}</span>
      {boss && (
        <Art art={`monsters/${boss}-${state === "cleared" ? "beaten" : "portrait"}`} class="stop-boss" />
      )}
      {!boss && state !== "cleared" && <Emblem station={station} />}
      {state === "cleared" && <Stars count={count} />}
      <span class="stop-name" data-name={name} />
    </button>
  );
}

export function PuzzleStop({ id, side, island }: { id: string; side: number; island: number }) {
  const index = puzzles.findIndex((puzzle) => puzzle.id === id);
  const [name, count] = [inMyLanguage(puzzles[index].title), user.progress.stars[id] ?? 0];
  const play = () => {
    chart.island = island;
    playLesson("puzzles", index);
  };
  return (
    <button
      type="button"
      class="stop side"
      style={styleAt(PUZZLE_SPOTS[side])}
      aria-label={t("chart.puzzle", { name, state: starsText(count) })}
      onClick={play}
    >
      <Art art="chart/bottle" class="stop-bottle" />
      {count > 0 && <Stars count={count} />}
      <span class="stop-name" data-name={name} />
    </button>
  );
}

/** It stands where the boss was faced, and shows the island's celebration again. */
export function Trophy({ island }: { island: number }) {
  return (
    <button
      type="button"
      class="stop trophy"
      style={styleAt(footing(lastOn(island)))}
      aria-label={t("chart.again", { island: islandName(ISLANDS[island]) })}
      aria-haspopup="dialog"
      onClick={() => chart.celebrate(lastOn(island))}
    >
      <Art art="result/trophy" />
    </button>
  );
}

export function Me({ pose, class: classes }: { pose?: Pose; class?: string }) {
  const { character } = user.settings;
  return (
    <img
      class={classes}
      src={portraitUrl(character === "random" ? characterIds[0] : character, 0, pose)}
      alt=""
    />
  );
}

function footing(station: Station): Spot {
  const { theme } = ISLANDS[station.island];
  return station.boss ? PLACES[theme].corner : spotOf(theme, station);
}

/** The player, who hops here from the stop that they have just cleared, or from the pier. */
export function Traveller({ at, from }: { at: Station; from: Station | undefined }) {
  const [x, y] = from?.island === at.island ? footing(from) : PIER;
  return (
    <span
      class="traveller"
      style={{ ...styleAt(footing(at)), "--from-x": x, "--from-y": y }}
      data-moving={(from && from !== at) || undefined}
    >
      <Me />
    </span>
  );
}
