// The ways to a cup's page and away from it. What happens there is in app/cup, which loads late.

import { batch } from "@preact/signals";
import { login, page } from "../store/index.ts";

/** The wish to play. A team cup asks for a side if there is none. */
export type Entry = { side?: number };

let entry: Entry | null = null;
let askBeforeLeaving: (() => void) | null = null;

export const namesCup = (text: string) => /\bcup=.|\/cup\/./i.test(text.normalize("NFKC"));

/** Of a link as the page writes it, which need not wait for the wasm. */
export const plainCupCode = (text: string) => /^\/\?cup=([A-Z\d]{8})(&|$)/.exec(text)?.[1];

/** @param wish without it the player only looks, or is already in */
export function openCup(code: string, wish: Entry | null = null) {
  entry = wish;
  batch(() => {
    page.cup = code;
    login.invite = null;
  });
}

/** What the cup was opened with, once. */
export function takeEntry() {
  const taken = entry;
  entry = null;
  return taken;
}

export function closeCup() {
  page.cup = null;
}

/** Until the signal, Back asks instead of leaving. */
export function guardCup(ask: () => void, signal: AbortSignal) {
  askBeforeLeaving = ask;
  signal.addEventListener("abort", () => {
    askBeforeLeaving = null;
  });
}

export const backFromCup = () => (askBeforeLeaving ?? closeCup)();
