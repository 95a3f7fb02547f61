// A busy scene comes a part to a frame, so that a slow phone never stalls on the whole of it.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

const waiting: (() => void)[] = [];

/** What follows it runs in a task of its own. */
export const afterFrame = () => new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));

async function serve() {
  document.body.setAttribute("aria-busy", "true");
  while (waiting.length > 0) {
    await afterFrame();
    waiting.shift()?.();
  }
  document.body.removeAttribute("aria-busy");
}

/** Shows its children once those that came before it have been shown. */
export function InTurn({ children }: { children: ComponentChildren }) {
  const [isDue, setDue] = useState(false);
  useLayoutEffect(() => {
    if (waiting.push(() => setDue(true)) === 1) void serve();
  }, []);
  // Laid out now, it adds less to the frame that follows.
  useLayoutEffect(() => void (isDue && document.body.offsetHeight), [isDue]);
  return isDue ? children : null;
}
