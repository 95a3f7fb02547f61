// A clock that runs in real time and can also skip ahead. The probe gives one to each Durable Object, and the
// browser tests give one to each page, so this function must use nothing from outside itself.

/** `real` has the `now`, `setTimeout` and `clearTimeout` to build on. */
export function makeClock(real, ahead = 0) {
  const timers = new Map();
  let lastId = 0;

  function arm(id, timer) {
    real.clearTimeout(timer.handle ?? null);
    timer.handle = real.setTimeout(() => fire(id), timer.at - clock.now());
    timers.set(id, timer);
    return id;
  }

  function fire(id) {
    const timer = timers.get(id);
    if (timer.every) arm(id, { ...timer, at: clock.now() + timer.every });
    else clock.clearTimeout(id);
    timer.run();
  }

  const add =
    (repeats) =>
    (callback, ms, ...values) =>
      arm(++lastId, { run: () => callback(...values), at: clock.now() + (ms ?? 0), every: repeats && ms });

  const clock = {
    ahead,
    now: () => real.now() + clock.ahead,
    setTimeout: add(false),
    setInterval: add(true),

    clearTimeout(id) {
      real.clearTimeout(timers.get(id)?.handle ?? null);
      timers.delete(id);
    },

    /** Moves on by `ms`, and runs each timer that falls due on the way, at its own time. */
    async skip(ms) {
      const [end, aheadAtEnd] = [clock.now() + ms, clock.ahead + ms];
      for (;;) {
        const [[id, timer] = []] = [...timers].sort(([, one], [, other]) => one.at - other.at);
        if (!timer || timer.at > end) break;
        clock.ahead = Math.max(clock.ahead, timer.at - real.now());
        fire(id);
        // What the timer has queued as a microtask comes before the next timer.
        await undefined;
      }
      clock.ahead = aheadAtEnd;
      for (const [id, timer] of timers) arm(id, timer);
    },
  };
  return clock;
}
