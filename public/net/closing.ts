// Why the server closes a socket, and when to try again.

import type { ErrorCode } from "../gen/types.js";
import type { Trouble } from "../store/index.ts";

const CLOSINGS: [closeCode: number, error: ErrorCode, then: "retry" | "stop"][] = [
  [1003, "binary", "retry"],
  [1009, "too-large", "retry"],
  [1013, "unavailable", "retry"],
  [4000, "wrong-version", "retry"],
  [4001, "replaced", "stop"],
  [4002, "removed", "stop"],
  [4003, "unknown-token", "retry"],
  [4004, "room-not-found", "stop"],
  [4004, "cup-not-found", "stop"],
  [4005, "room-full", "stop"],
  [4006, "room-idle", "stop"],
  [4006, "room-closed", "stop"],
  [4007, "no-hello", "retry"],
  [4008, "silent", "retry"],
  [4009, "flood", "retry"],
  [4010, "bad-name", "stop"],
  [4010, "blocked-name", "stop"],
  [4011, "lobby-full", "retry"],
  [4012, "over-quota", "retry"],
  [4013, "not-a-member", "stop"],
  [4013, "not-at-this-table", "stop"],
];

const DELAYS_MS = [100, 400, 800, 1200, 1500, 1500, 1500, 1500, 1500, 3000, 3000, 5000, 10_000];
const LONGEST_DELAY_MS = 20_000;
/** With its jitter, a little under 4 s. */
const LONGEST_BRISK_MS = 3000;

export const errorOfClose = (closeCode: number) => CLOSINGS.find(([code]) => code === closeCode)?.[1];

export const closesSocket = (trouble: Trouble) => CLOSINGS.some(([, error]) => error === trouble);

export const isFinal = (trouble: Trouble) =>
  CLOSINGS.some(([, error, then]) => error === trouble && then === "stop");

/**
 * From the start of one try to the next. Jittered, so that a restarted server is not met by everyone at once.
 * @param attempt from 1
 * @param brisk while a seat may still be held
 * @param trouble a spent quota lasts for hours
 */
export function retryDelay(attempt: number, brisk: boolean, trouble: Trouble | null) {
  const delay = Math.min(DELAYS_MS[attempt - 1] ?? LONGEST_DELAY_MS, brisk ? LONGEST_BRISK_MS : Infinity);
  return (trouble === "over-quota" ? LONGEST_DELAY_MS : delay) * (0.75 + Math.random() / 2);
}
