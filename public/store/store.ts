// One state, replaced and never changed in place, and the ways to follow it.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { State } from "./state.ts";
import { INITIAL_STATE } from "./state.ts";

let state = INITIAL_STATE;
const listeners = new Set<() => void>();

export const getState = () => state;

export function update(changes: Partial<State>) {
  state = { ...state, ...changes };
  for (const listener of [...listeners]) listener();
}

/** Calls `react` now, and again whenever the selected value changes. Returns the way to stop. */
export function watch<T>(select: (state: State) => T, react: (value: T) => void) {
  let seen = select(state);
  const listener = () => {
    const value = select(state);
    if (Object.is(value, seen)) return;
    seen = value;
    react(value);
  };
  listeners.add(listener);
  react(seen);
  return () => void listeners.delete(listener);
}

/** A part of the state, for a component, which renders again when that part changes. */
export function useStore<T>(select: (state: State) => T) {
  const [, render] = useState({});
  const value = select(state);
  const shown = useRef({ select, value });
  shown.current = { select, value };
  useLayoutEffect(() => {
    const listener = () => {
      if (!Object.is(shown.current.select(state), shown.current.value)) render({});
    };
    listeners.add(listener);
    listener();
    return () => void listeners.delete(listener);
  }, []);
  return value;
}
