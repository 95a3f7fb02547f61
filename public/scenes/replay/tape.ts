// Playing a tape, and telling whether it can be played.

import { modes, SEATS } from "../../gen/catalogue.ts";
import type { MatchState } from "../../gen/types.js";
import { Replay } from "../../gen/wasm/bubble_page.js";
import { type Tape, ticksOf } from "../../play/tape.ts";

/** Twelve of the longest emoji. */
const NAME_UNITS = 240;
const SCORES = ["traps", "pops", "rescues", "boxes", "items", "survived"] as const;
/** More than every cell of the board breaking, burning and bursting at once. */
const EVENTS_PER_FRAME = 1000;

/** The wasm's player, which the caller frees. Throws unless the frames are those of a match. */
export function replayOf(tape: Tape) {
  const { mode, map, roster, frames } = tape;
  const match: Omit<MatchState, "world"> = { number: 0, mode, map, roster, resumesIn: null };
  const ticks = ticksOf(tape);
  const messages = frames.map(({ world, ...update }, index) =>
    world ? { type: "match", ...match, world } : { ...update, type: "tick", t: ticks[index] },
  );
  return new Replay(JSON.stringify(messages));
}

const isBelow = (value: unknown, bound: number) =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) < bound;

const isName = (name: unknown) => typeof name === "string" && name.length <= NAME_UNITS;

/** Whether something that claims to be a tape can be shown. The wasm checks the types; this, the sense. */
export function isSound(tape: Tape) {
  try {
    const { mode, map, roster, seat, result, frames } = tape;
    const seats = new Set(roster.map((entrant) => entrant.seat));
    const sensible =
      seats.size === roster.length &&
      (seat === null || seats.has(seat)) &&
      isName(map.name) &&
      isName(map.englishName ?? "") &&
      map.rows.join("").length <= NAME_UNITS &&
      roster.every(
        ({ name, colour, team }) =>
          isName(name) && isBelow(colour, SEATS) && isBelow(team, modes[mode].teams),
      ) &&
      roster.every((_, index) => SCORES.every((score) => isBelow(result.scores[index][score], 1e5))) &&
      result.scores.length === roster.length &&
      (result.outcome.kind === "draw" ||
        roster.some(({ team }) => result.outcome.kind === "won" && team === result.outcome.team)) &&
      frames.every(
        ({ world, e = [] }) =>
          e.length <= EVENTS_PER_FRAME && (world?.players ?? []).every((player) => seats.has(player.seat)),
      );
    if (sensible) replayOf(tape).free();
    return sensible;
  } catch {
    return false;
  }
}
