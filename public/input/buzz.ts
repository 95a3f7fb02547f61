// What a phone that can vibrate lets its player feel.

import type { GameEvent, View } from "../gen/types.js";
import { page, user } from "../store/index.ts";

/** Milliseconds on, off and on again, for what happens to me. */
const PATTERNS: Partial<Record<GameEvent["kind"], number[]>> = {
  laid: [8],
  picked: [15],
  unseated: [60],
  trapped: [70, 40, 70],
  freed: [30],
  died: [180],
};

export const canBuzz = () => "vibrate" in navigator;

export function buzzFor({ events, me }: View) {
  if (!user.settings.buzz || page.device !== "touch" || !canBuzz()) return;
  const felt = events.findLast((event) => "seat" in event && event.seat === me && event.kind in PATTERNS);
  if (felt) navigator.vibrate(PATTERNS[felt.kind] ?? 0);
}
