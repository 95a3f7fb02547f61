// The heats of one round that the big screen is watching: a few at a time, of which one is large.

import { TICKS_PER_SECOND } from "../../gen/catalogue.ts";
import { reactive } from "../../store/index.ts";
import type { Highlight } from "../../store/watch.ts";
import { Watch } from "../watch/index.ts";
import { nextShot, type Shot } from "./director.ts";

/** The large one, and six beside it. */
const MOST_WATCHED = 7;
const LOOK_MS = 500;
/** Where there are more heats than that, one gives up its place so often. */
const TURN_MS = 6000;
const LONGEST_RUN_UP = 4 * TICKS_PER_SECOND;

class HeatsState {
  /** The first is the large one. */
  watches: Watch[] = [];
}

export class Heats {
  readonly state = reactive(new HeatsState());
  #codes: string[] = [];
  /** Those that it has seen to their end. */
  #finished = new Set<string>();
  /** When each heat was last given a place. */
  #openedAt = new Map<string, number>();
  #shot: Shot | null = null;
  #turnedAt = 0;
  /** Of the heats that are no longer watched. */
  #best: Highlight | null = null;
  #timer = setInterval(() => this.#look(), LOOK_MS);

  /** @param codes of the round's rooms, as they open */
  follow(codes: string[]) {
    this.#codes = codes;
    this.#look();
  }

  /** The best moment that it has seen, cut to leave a break time for the draw. */
  highlight(): Highlight | null {
    const best = this.state.watches.reduce(better, this.#best);
    return best && { ...best, from: Math.max(best.from, best.climax.position - LONGEST_RUN_UP) };
  }

  close() {
    clearInterval(this.#timer);
    for (const watch of this.state.watches) watch.close();
  }

  #look() {
    const now = performance.now();
    const watches = this.#takeTurns(this.state.watches, now);
    const candidates = watches.map((watch) => {
      const { code, excitement, match, audience } = watch.state;
      const hasControllers = audience.controllers.length > 0;
      return { code, excitement, hasMatch: match !== null, isOver: isOver(watch), hasControllers };
    });
    for (const { code, isOver } of candidates) if (isOver) this.#finished.add(code);
    this.#shot = nextShot(this.#shot, candidates, now);
    // At a cut the two trade places, and the others stay where they are.
    const large = watches.findIndex(({ state }) => state.code === this.#shot?.code);
    const arranged = watches.map((watch, index) =>
      index === 0 ? watches[large] : index === large ? watches[0] : watch,
    );
    const known = this.state.watches;
    if (arranged[0] !== known[0]) for (const watch of arranged) watch.feature(watch === arranged[0]);
    if (arranged.some((watch, index) => watch !== known[index])) this.state.watches = arranged;
  }

  /** Fills the empty places. With none, a heat that is over makes room, or else in its turn the dullest. */
  #takeTurns(watches: Watch[], now: number): Watch[] {
    const openedAt = (code: string) => this.#openedAt.get(code) ?? -1;
    const [next] = this.#codes
      .filter((code) => !this.#finished.has(code) && !watches.some(({ state }) => state.code === code))
      .sort((one, other) => openedAt(one) - openedAt(other));
    if (!next) return watches;
    const open = () => {
      this.#openedAt.set(next, now);
      this.#turnedAt = now;
      return new Watch(next, { live: true });
    };
    if (watches.length < MOST_WATCHED) return this.#takeTurns([...watches, open()], now);

    const interest = (watch: Watch) => (isOver(watch) ? -1 : watch.state.excitement);
    const [dullest] = watches
      .slice(1)
      .filter(({ state }) => now - openedAt(state.code) >= TURN_MS)
      .sort((one, other) => interest(one) - interest(other));
    const isUnderWay = watches.some(({ state }) => state.match);
    if (!dullest || !isUnderWay || (now - this.#turnedAt < TURN_MS && !isOver(dullest))) return watches;
    this.#best = better(this.#best, dullest);
    dullest.close();
    return watches.map((watch) => (watch === dullest ? open() : watch));
  }
}

const isOver = ({ state }: Watch) => state.result !== null || state.ended !== null;

function better(best: Highlight | null, { state }: Watch) {
  const moment = state.match?.highlight() ?? null;
  return moment && moment.score > (best?.score ?? -Infinity) ? moment : best;
}
