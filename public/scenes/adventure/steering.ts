// Moving about the chart. A finger scrolls it by itself; this adds the mouse, the keys and the gamepad.

import type { RefObject } from "preact";
import type { Direction } from "../../gen/types.js";
import { moveFocus } from "../../input/menus.ts";
import { page } from "../../store/index.ts";
import { useAbortable } from "../../ui/index.ts";
import { useShortcuts } from "../shell/shortcuts.ts";
import { chart } from "./state.ts";

const ARROWS: Record<string, Direction | undefined> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
};

const islandsOf = (sea: Element) => [...sea.querySelectorAll<HTMLElement>(".island")];

/** How far an island's middle is from the middle of the sea's window. */
function offsetOf(island: Element, sea: Element) {
  const [a, b] = [island.getBoundingClientRect(), sea.getBoundingClientRect()];
  return { left: (a.left + a.right - b.left - b.right) / 2, top: (a.top + a.bottom - b.top - b.bottom) / 2 };
}

/** Brings an island to the middle. */
export function lookAt(island: number, glides = !matchMedia("(prefers-reduced-motion: reduce)").matches) {
  const sea = document.querySelector(".chart-sea");
  chart.island = island;
  sea?.scrollBy({ ...offsetOf(islandsOf(sea)[island], sea), behavior: glides ? "smooth" : "auto" });
}

function nearestIsland(sea: Element) {
  const distances = islandsOf(sea).map((island) => Math.hypot(...Object.values(offsetOf(island, sea))));
  return distances.indexOf(Math.min(...distances));
}

export function useSteering(element: RefObject<HTMLElement | null>) {
  useShortcuts(({ code, altKey, metaKey }) => {
    const direction = !altKey && !metaKey && ARROWS[code];
    if (direction) moveFocus(direction);
    return Boolean(direction);
  });

  useAbortable((signal) => {
    const sea = element.current as HTMLElement;
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => unknown,
    ) => sea.addEventListener(type, listener, { signal, passive: true });

    // A new size moves the islands under the window, which is no scrolling of the player's.
    const sizeOf = () => `${sea.clientWidth} ${sea.scrollWidth} ${sea.scrollHeight}`;
    let size = "";
    const recentre = () => {
      size = sizeOf();
      lookAt(chart.island ?? 0, false);
    };
    const observer = new ResizeObserver(() => size !== sizeOf() && recentre());
    for (const box of [sea, ...sea.children]) observer.observe(box);
    signal.onabort = () => observer.disconnect();
    recentre();

    on("scroll", () => {
      if (size === sizeOf() && page.adventure) chart.island = nearestIsland(sea);
    });
    on("wheel", ({ deltaX, deltaY, ctrlKey }) => {
      if (!ctrlKey && Math.abs(deltaY) > Math.abs(deltaX)) sea.scrollLeft += deltaY;
    });
    on("focusin", ({ target, relatedTarget }) => {
      const stop = target as HTMLElement;
      const isSteered = relatedTarget && (page.device === "gamepad" || stop.matches(":focus-visible"));
      // After the browser's own scrolling to the focus.
      const island = stop.closest<HTMLElement>(".island")?.dataset.island;
      if (isSteered && island) queueMicrotask(() => lookAt(Number(island)));
    });

    let held: { x: number; y: number } | null = null;
    on("pointerdown", ({ pointerType, button, target, pointerId, clientX, clientY }) => {
      if (pointerType !== "mouse" || button !== 0 || (target as Element).closest("button")) return;
      held = { x: sea.scrollLeft + clientX, y: sea.scrollTop + clientY };
      sea.setPointerCapture(pointerId);
    });
    on("pointermove", ({ clientX, clientY }) => held && sea.scrollTo(held.x - clientX, held.y - clientY));
    on("lostpointercapture", () => {
      held = null;
    });
  }, []);
}
