// One state, replaced and never changed in place, and the ways to follow it.

/** @import { State } from "./state.js" */

import { useLayoutEffect, useRef, useState } from "../../gen/vendor/ui.js";
import { initialState } from "./state.js";

let state = initialState();
/** @type {Set<() => void>} */
const listeners = new Set();

export const getState = () => state;

/** @param {Partial<State>} changes */
export function update(changes) {
  state = { ...state, ...changes };
  for (const listener of [...listeners]) listener();
}

/**
 * Calls `react` now, and again whenever the selected value changes. Returns the way to stop.
 * @template T
 * @param {(state: State) => T} select
 * @param {(value: T) => void} react
 */
export function watch(select, react) {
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

/**
 * A part of the state, for a component, which renders again when that part changes.
 * @template T
 * @param {(state: State) => T} select
 */
export function useStore(select) {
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
