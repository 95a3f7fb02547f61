// Why the server closes a socket, and when to try again.

import type { ErrorCode } from "../gen/types.js";
import type { Trouble } from "../store/state.ts";

const CLOSINGS: [closeCode: number, error: ErrorCode, then: "retry" | "stop"][] = [
  [1003, "binary", "retry"],
  [1009, "too-large", "retry"],
  [4000, "wrong-version", "retry"],
  [4001, "replaced", "stop"],
  [4002, "removed", "stop"],
  [4003, "unknown-token", "retry"],
  [4004, "room-not-found", "stop"],
  [4005, "room-full", "stop"],
  [4006, "room-idle", "stop"],
  [4007, "no-hello", "retry"],
  [4008, "silent", "retry"],
  [4009, "flood", "retry"],
  [4010, "bad-name", "stop"],
  [4011, "lobby-full", "retry"],
];

/** Brisk for as long as a seat is kept for its player, then ever more patient. */
const DELAYS_MS = [100, 400, 800, 1200, 1500, 1500, 1500, 1500, 1500, 3000, 3000, 5000, 10_000];
const LONGEST_DELAY_MS = 20_000;

export const errorOfClose = (closeCode: number) => CLOSINGS.find(([code]) => code === closeCode)?.[1];

export const closesSocket = (trouble: Trouble) => CLOSINGS.some(([, error]) => error === trouble);

export const isFinal = (trouble: Trouble) =>
  CLOSINGS.some(([, error, then]) => error === trouble && then === "stop");

/**
 * Jittered, so that a restarted server is not met by everyone at once.
 * @param attempt from 1
 */
export const retryDelay = (attempt: number) =>
  (DELAYS_MS[attempt - 1] ?? LONGEST_DELAY_MS) * (0.75 + Math.random() / 2);
