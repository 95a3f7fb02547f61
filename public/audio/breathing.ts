// Sound is made on the page's own thread, so it is made in slices.

/** Awaited between small pieces of the work. */
export type Breathe = () => Promise<void>;

const SLICE_MS = 6;

/** @param rest what comes between one slice and the next */
export function breathing(rest = nextTask): Breathe {
  let until = 0;
  return async () => {
    if (performance.now() < until) return;
    await rest();
    until = performance.now() + SLICE_MS;
  };
}

export const nextTask = () => new Promise<void>((resume) => setTimeout(resume));
