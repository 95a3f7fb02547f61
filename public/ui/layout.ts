// The fit of the page to its window: this file picks the layout and the size of a rem.
// Every scene fills any window from 320×500, or 568×320 on its side, up to 2560×1440, without scrolling.

import { signal } from "@preact/signals";

/** A desktop or tablet; a phone on its side, or another small window; anything upright. */
export type Layout = "wide" | "short" | "tall";

const WIDE_FROM_PX = { width: 780, height: 540 };
const PHONE_REM_PX = 15;
const LEGIBLE_PX = 12;
const FIELD_MARGIN_PX = 12;

const root = document.documentElement;
const layout = signal<Layout>("wide");

/** The largest rem at which the window holds its layout: 74 by 48 rem wide, 54 by 27 short, 26 by 46 tall. */
function fit(width: number, height: number, isAlwaysWide: boolean): [Layout, number] {
  const within = (across: number, down: number) => Math.min(width / across, height / down);
  // The smallest phones give up some room, so that a rem can still be read.
  const legible = (across: number, down: number) => Math.min(within(across, down), LEGIBLE_PX);
  const wide: [Layout, number] = ["wide", within(74, 48)];
  if (isAlwaysWide) return wide;
  if (width < height) {
    // An upright tablet gets more room rather than a phone's layout blown up.
    return ["tall", Math.max(Math.min(within(26, 46), Math.max(height / 58, PHONE_REM_PX)), legible(26, 41))];
  }
  if (width < WIDE_FROM_PX.width || height < WIDE_FROM_PX.height)
    return ["short", Math.max(within(54, 27), legible(47, 26))];
  return wide;
}

/** The field that an on-screen keyboard is open for, if any. */
function typedField() {
  const field = document.activeElement;
  return field?.matches(".field") && matchMedia("(pointer: coarse)").matches ? field : null;
}

/** Keeps the page fitted to the window, and a focused field above the on-screen keyboard. */
export function followWindow({ isAlwaysWide = false } = {}) {
  const safeArea = document.body.appendChild(document.createElement("div"));
  safeArea.className = "safe-area";
  let fittedWidth = 0;
  let lift = 0;

  const refit = () => {
    const field = typedField();
    // Some browsers shrink the window for the keyboard. The scene keeps its size and slides up instead.
    if (!field || innerWidth !== fittedWidth) {
      const [chosen, rem] = fit(safeArea.clientWidth, safeArea.clientHeight, isAlwaysWide);
      fittedWidth = innerWidth;
      layout.value = chosen;
      root.dataset.layout = chosen;
      root.classList.toggle("compact", chosen !== "wide");
      root.style.fontSize = `${rem}px`;
      root.style.setProperty("--page-height", `${root.clientHeight}px`);
    }
    const visibleBottom = visualViewport ? visualViewport.offsetTop + visualViewport.height : innerHeight;
    const hidden = field ? field.getBoundingClientRect().bottom + lift - visibleBottom : 0;
    lift = hidden > 0 ? hidden + FIELD_MARGIN_PX : 0;
    root.style.setProperty("--lift", `${lift}px`);
  };

  new ResizeObserver(refit).observe(safeArea);
  visualViewport?.addEventListener("resize", refit);
  visualViewport?.addEventListener("scroll", refit);
  refit();
}

export const currentLayout = () => layout.value;
