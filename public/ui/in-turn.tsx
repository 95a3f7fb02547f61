// A busy scene comes a part to a frame, so that a slow phone never stalls on the whole of it.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

const waiting = new Set<() => void>();

/** What follows it runs in a task of its own. */
export const afterFrame = () => new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));

async function serve() {
  if (document.body.hasAttribute("aria-busy")) return;
  document.body.setAttribute("aria-busy", "true");
  await afterFrame();
  for (const show of waiting) {
    waiting.delete(show);
    show();
    await afterFrame();
  }
  document.body.removeAttribute("aria-busy");
}

/** Shows its children once those that came before it have been shown. */
export function InTurn({ children }: { children: ComponentChildren }) {
  const [isDue, setDue] = useState(false);
  useLayoutEffect(() => {
    const show = () => setDue(true);
    waiting.add(show);
    void serve();
    return () => void waiting.delete(show);
  }, []);
  return isDue ? children : null;
}
