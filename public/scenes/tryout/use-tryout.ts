// A tryout as it runs: its matches so far, and the ways to stop it and to go on.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { playMatches, type TryoutSetup } from "../../app/tryout/index.ts";
import type { TryoutMatch } from "../../gen/types.js";
import { reactive, update } from "../../store/index.ts";

export const MATCHES = 300;
export const MOST_MATCHES = 10 * MATCHES;
/** Figures that changed with each match could not be read. */
const SHOWN_EVERY_MS = 400;

class Progress {
  matches: TryoutMatch[] = [];
  wanted = MATCHES;
  state: "running" | "resting" | "failed" = "running";
}

class Tryout {
  readonly progress = reactive(new Progress());
  #setup;
  #bySeed = new Map<number, TryoutMatch>();
  #stopped = new AbortController();
  #timer = 0;

  constructor(setup: TryoutSetup) {
    this.#setup = setup;
  }

  /** Finishes what was stopped, or else plays as many again. */
  goOn() {
    this.stop();
    const { progress } = this;
    const more = this.#bySeed.size === progress.wanted ? MATCHES : 0;
    update(progress, { state: "running", wanted: Math.min(progress.wanted + more, MOST_MATCHES) });
    this.#stopped = new AbortController();
    this.#timer = setInterval(() => this.#show(), SHOWN_EVERY_MS);
    const { signal } = this.#stopped;
    const seeds = [...Array(progress.wanted).keys()].filter((seed) => !this.#bySeed.has(seed));
    playMatches(this.#setup, seeds, (seed, match) => this.#bySeed.set(seed, match), signal).then(
      () => signal.aborted || this.stop(),
      (error) => {
        console.warn(error);
        if (!signal.aborted) this.stop("failed");
      },
    );
  }

  stop(state: "resting" | "failed" = "resting") {
    this.#stopped.abort();
    clearInterval(this.#timer);
    this.#show();
    this.progress.state = state;
  }

  #show() {
    if (this.progress.matches.length < this.#bySeed.size) this.progress.matches = [...this.#bySeed.values()];
  }
}

/** It starts at once, starts afresh when the setup changes, and stops with its component. */
export function useTryout({ text, bots, level }: TryoutSetup) {
  const tryout = useMemo(() => new Tryout({ text, bots, level }), [text, bots, level]);
  useLayoutEffect(() => {
    tryout.goOn();
    return () => tryout.stop();
  }, [tryout]);
  return tryout;
}
