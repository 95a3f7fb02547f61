// The HTTP side of the server.

/** @import { ErrorCode, RoomSummary } from "../../gen/types.js" */
/** @import { Trouble } from "../state/state.js" */

/**
 * @template T
 * @typedef {{value: T, trouble?: undefined} | {value?: undefined, trouble: Trouble}} Answer
 */

/** A request to a room that has panicked never settles. */
const TIMEOUT_MS = 8000;
const TOO_MANY_REQUESTS = 429;

/** @returns {Trouble} */
export const noAnswer = () => (navigator.onLine ? "unreachable" : "offline");

/**
 * @template T
 * @param {"GET" | "POST"} method
 * @param {string} path
 * @returns {Promise<Answer<T>>}
 */
async function ask(method, path) {
  const response = await fetch(path, { method, signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(() => null);
  if (!response) return { trouble: noAnswer() };
  /** @type {(T & {error?: ErrorCode}) | null} */
  const body = await response.json().catch(() => null);
  if (body?.error) return { trouble: body.error };
  if (body && response.ok) return { value: body };
  // Over the day's allowance, Cloudflare answers in the Worker's place, with a page of its own.
  return { trouble: response.status === TOO_MANY_REQUESTS ? "quota" : "unreachable" };
}

export const api = {
  /** @returns {Promise<Answer<{inviteOrigin: string | null}>>} */
  health: () => ask("GET", "/api/health"),
  /** @returns {Promise<Answer<{code: string}>>} */
  createRoom: () => ask("POST", "/api/rooms"),
  /** @returns {Promise<Answer<{code: string}>>} */
  quickJoin: () => ask("POST", "/api/quick-join"),
  /** @type {(code: string) => Promise<Answer<RoomSummary>>} */
  room: (code) => ask("GET", `/api/rooms/${code}`),
};
