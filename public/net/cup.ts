// The way to a cup.

import type { CupMessage } from "../gen/types.js";
import { api } from "./api.ts";
import { Socket } from "./socket.ts";
import type { Listener, Transport } from "./transport.ts";

/** The longest cup. A slow return could cost a round. */
const BRISK_MS = 60 * 60_000;

export const cupSocket = (code: string, listener: Listener<CupMessage>): Transport =>
  new Socket({ path: `/api/cups/${code}/socket`, enquire: () => api.cup(code), briskMs: BRISK_MS }, listener);
