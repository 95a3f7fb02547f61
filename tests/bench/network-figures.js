// Compares the frames that a page drew with what really happened. Each count is `[so many, out of]`.

import { TRAPPED } from "../../public/gen/catalogue.ts";

const TICK_MS = 1000 / 30;
const UNITS_PER_CELL = 200;
/** After a lost mount, in ticks, as in game/rules/src/timing.rs. */
const PROTECTED = 19;
/** Whoever is drawn moving less than this share of their stride has frozen. */
const FROZEN = 0.1;

const count = (cases, test) => [cases.filter(test).length, cases.length];
/** On a busy machine a frame may be drawn after the next was due, and then no time passes between the two. */
const withPrevious = (frames) =>
  frames
    .slice(1)
    .flatMap((frame, index) => (frame.at > frames[index].drawnAt ? [[frames[index], frame]] : []));

/** What really happened in a match, as a `Player` on a clean line hears it. */
export class Truth {
  /** `{seat, tick}`. The room may tell of a hit later, so the tick comes from when its effect ends. */
  hits = [];
  /** By tick and then by seat, how far a free player moved, in cells. */
  strides = [];

  note({ t: tick, m: moves = [], e: events = [] }, { players, rules }) {
    this.strides[tick] = [];
    for (const [seat, dx, dy] of moves)
      if (players[seat].life === "free") this.strides[tick][seat] = Math.hypot(dx, dy) / UNITS_PER_CELL;
    for (const { kind, seat } of events) {
      const { life, effects } = players[seat] ?? {};
      // Whoever is popped or freed in the same update leaves only the update's tick.
      const began = (until, lasts) => (until ? until - lasts : tick);
      if (kind === "trapped")
        this.hits.push({ seat, tick: began(life.trapped?.until, TRAPPED + rules.longerTrapped) });
      if (kind === "unseated")
        this.hits.push({ seat, tick: began(effects.protected, PROTECTED + rules.longerProtected) });
    }
  }
}

/** Hits with no frame, within a step of theirs, that had the player in the water. */
export function dryHits(frames, { hits }, me) {
  const wetSteps = frames.filter(({ wet }) => wet).map(({ tick }) => Math.floor(tick) + 1);
  const own = hits.filter(({ seat }) => seat === me);
  return count(own, ({ tick }) => wetSteps.every((step) => Math.abs(step - tick) > 1));
}

/** Each frame counts once for each opponent who moved in the last update heard, and in all that are due since. */
export function frozenWalkers(frames, { strides }, me) {
  const paces = withPrevious(frames).flatMap(([before, { at, heard, spots }]) => {
    const due = heard.tick + 1 + Math.max(0, Math.floor((at - heard.at) / TICK_MS));
    const ticks = Array.from({ length: due - heard.tick + 1 }, (_, index) => strides[heard.tick + index]);
    return spots.flatMap((spot, seat) => {
      const [was, stride] = [before.spots[seat], Math.min(...ticks.map((moves) => moves?.[seat] ?? 0))];
      if (seat === me || !spot || !was || stride === 0) return [];
      return Math.hypot(spot[0] - was[0], spot[1] - was[1]) / ((stride * (at - before.at)) / TICK_MS);
    });
  });
  return count(paces, (pace) => pace < FROZEN);
}

/** The time left is that of the drawn world, so it stands still with the fuses and the water. */
export function stillFrames(frames) {
  const running = withPrevious(frames.filter(({ remaining }) => remaining > 0));
  return count(running, ([before, frame]) => frame.remaining === before.remaining);
}
