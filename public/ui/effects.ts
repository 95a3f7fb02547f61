import { useLayoutEffect } from "preact/hooks";

/** A layout effect that is undone by aborting its signal. */
export function useAbortable(effect: (signal: AbortSignal) => unknown, inputs: unknown[]) {
  useLayoutEffect(() => {
    const gone = new AbortController();
    effect(gone.signal);
    return () => gone.abort();
  }, inputs);
}
