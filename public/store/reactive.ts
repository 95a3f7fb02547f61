// State as plain objects whose fields are signals. A component renders again when a field that it has read changes.

import { batch, computed, signal } from "@preact/signals";

/** Makes each field of an object a signal, in place. A field's value is replaced, and never changed inside. */
export function reactive<State extends object>(state: State) {
  for (const [name, initial] of Object.entries(state)) {
    const field = signal(initial);
    Object.defineProperty(state, name, {
      get: () => field.value,
      set: (value) => {
        field.value = value;
      },
    });
  }
  return state;
}

/** Changes several fields as one. */
export function update<State extends object>(state: State, changes: Partial<State>) {
  batch(() => Object.assign(state, changes));
}

/** Calls `react` now, and again whenever the selected value changes. Returns the way to stop. */
export const watch = <T>(select: () => T, react: (value: T) => void) => computed(select).subscribe(react);

/** Resolves as soon as the condition holds. */
export async function until(holds: () => boolean) {
  let stop = () => {};
  await new Promise<void>((resolve) => {
    stop = watch(holds, (isTrue) => isTrue && resolve());
  });
  stop();
}
