// The pop that ends a match plays slowly, in close-up. Only the picture waits: the room and the record go on.

import { bossIds } from "../../gen/catalogue.ts";
import type { Cell, View } from "../../gen/types.js";
import type { MatchState } from "../../store/index.ts";

const SPEED = 0.35;
const LASTS_MS = 2000;
/** A pop is the last if the result comes this soon after it is drawn. */
const RECENT_MS = 500;

export class SlowMotion {
  #match;
  #calm = matchMedia("(prefers-reduced-motion: reduce)");
  #pop: { cell: Cell; at: number } | null = null;
  /** The tick from which time has run slowly. */
  #from: number | null = null;
  /** The ticks that the picture has fallen behind. They are never made up, since that would be a jump. */
  #lost = 0;

  constructor(match: MatchState) {
    this.#match = match;
  }

  /** Where to look, while it plays. */
  get closeUp() {
    return this.#match.slowMotion ? this.#pop?.cell : undefined;
  }

  /** Takes each live view, and gives the one to draw. */
  slow(view: View, now: number): View {
    const match = this.#match;
    if (this.#from === null) {
      const pops = view.events.filter(({ kind }) => kind === "died" || kind === "vanquished");
      // A boss's helpers go with it.
      const pop = pops.find((event) => "species" in event && bossIds.includes(event.species)) ?? pops.at(-1);
      if (pop) this.#pop = { cell: pop.cell, at: now };
      const isLast = match.isOver && this.#pop && now - this.#pop.at < RECENT_MS;
      if (!isLast || this.#calm.matches) return view;
      this.#from = view.tick;
      match.slowMotion = true;
      setTimeout(() => {
        match.slowMotion = false;
      }, LASTS_MS);
    }
    if (match.slowMotion) this.#lost = (view.tick - this.#from) * (1 - SPEED);
    return { ...view, tick: view.tick - this.#lost };
  }
}
