// A whole match as plain data: what a replay file holds, and what the viewer plays.

import { modes, SEATS } from "../../gen/catalogue.ts";
import type { Entrant, MapSheet, MatchState, Mode, Outcome, Score, Update, World } from "../../gen/types.js";
import { Replay } from "../../gen/wasm/bubble_page.js";
import type { Recording } from "../../play/recorder.ts";

export type Tape = {
  mode: Mode;
  map: MapSheet;
  roster: Entrant[];
  /** That of the player who recorded it. */
  seat: number | null;
  result: { outcome: Outcome; scores: Score[] };
  frames: Frame[];
};

/** A full state, or else an update, whose `t` is left out when it is the next tick. */
type Frame = Partial<Update> & { world?: World };

/** Twelve of the longest emoji. */
const NAME_UNITS = 240;
const SCORES = ["traps", "pops", "rescues", "boxes", "items", "survived"] as const;
/** More than every cell of the board breaking, burning and bursting at once. */
const EVENTS_PER_FRAME = 1000;

/** Keeps only what playback needs. */
export function tapeOf({ frames: texts, result: { mode, roster, outcome, scores }, seat }: Recording): Tape {
  const messages = texts.map((text) => JSON.parse(text));
  let tick = 0;
  const frames = messages.map(({ type, world, t, i: _inputs, ...update }) => {
    const follows = t === tick + 1;
    tick = type === "match" ? world.tick : t;
    if (type === "match") return { world };
    return follows ? update : { t, ...update };
  });
  return { mode, map: messages[0].map, roster, seat, result: { outcome, scores }, frames };
}

/** The wasm's player, which the caller frees. Throws unless the frames are those of a match. */
export function replayOf({ mode, map, roster, frames }: Tape) {
  const match: Omit<MatchState, "world"> = { number: 0, mode, map, roster, resumesIn: null };
  let tick = 0;
  const messages = frames.map(({ world, ...update }) => {
    tick = world?.tick ?? update.t ?? tick + 1;
    return world ? { type: "match", ...match, world } : { ...update, type: "tick", t: tick };
  });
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
