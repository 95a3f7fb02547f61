import { useEffect, useLayoutEffect, useState } from "preact/hooks";

/** A layout effect that is undone by aborting its signal. */
export function useAbortable(effect: (signal: AbortSignal) => unknown, inputs: unknown[]) {
  useLayoutEffect(() => {
    const gone = new AbortController();
    effect(gone.signal);
    return () => gone.abort();
  }, inputs);
}

/** The whole seconds until a `performance.now()`, kept up to date. */
export function useSecondsLeft(deadline: number | null) {
  const secondsLeft = () => Math.max(0, Math.ceil(((deadline ?? 0) - performance.now()) / 1000));
  const [, show] = useState(0);
  useEffect(() => {
    if (deadline === null) return;
    const timer = setInterval(() => show(secondsLeft()), 250);
    return () => clearInterval(timer);
  }, [deadline]);
  return secondsLeft();
}
