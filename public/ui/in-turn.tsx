// A busy scene comes a part to a frame, so that a slow phone never stalls on the whole of it.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

const waiting: (() => void)[] = [];

/** What follows it runs in a task of its own. */
export const afterFrame = () => new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));

async function serve() {
  if (document.body.hasAttribute("aria-busy")) return;
  document.body.setAttribute("aria-busy", "true");
  await afterFrame();
  for (let show = waiting.shift(); show; show = waiting.shift()) {
    show();
    await afterFrame();
  }
  document.body.removeAttribute("aria-busy");
}

/** Shows its children once those that came before it have been shown, or ahead of them if `first`. */
export function InTurn({ children, first }: { children: ComponentChildren; first?: boolean }) {
  const [isDue, setDue] = useState(false);
  useLayoutEffect(() => {
    const show = () => setDue(true);
    if (first) waiting.unshift(show);
    else waiting.push(show);
    void serve();
    return () => {
      if (waiting.includes(show)) waiting.splice(waiting.indexOf(show), 1);
    };
  }, []);
  return isDue ? children : null;
}
