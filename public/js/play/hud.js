// Boils each frame's view down to what the panel shows, and speaks only when that changes.

/** @import { View } from "../../gen/types.js" */
/** @import { Hud, HudPlayer } from "../state/state.js" */

const GO_MS = 800;
/** A tab that was hidden over the start is too late for it. */
const GO_STALE_MS = 8000;
/** A number that changed every frame could not be read. */
const PING_EVERY_MS = 1000;

/** @type {(keyof HudPlayer)[]} */
const SHOWN = ["seat", "state", "mount", "power", "bubbles", "speed", "needles", "remotes", "kick"];

export class HudFeed {
  /** @type {Hud | null} */
  #hud = null;
  #measurePing;
  #pingDue = 0;
  #countedAt = -Infinity;
  #goUntil = 0;

  /** @param {() => number | null} measurePing */
  constructor(measurePing) {
    this.#measurePing = measurePing;
  }

  /**
   * The new panel, or null if it is as it was.
   * @param {View} view
   * @param {number} now
   * @returns {Hud | null}
   */
  next(view, now) {
    const before = this.#hud;
    const samePlayers = before?.players.every((player, index) =>
      SHOWN.every((field) => player[field] === view.players[index]?.[field]),
    );
    const hud = {
      remaining: Math.ceil(view.remaining),
      countdown: this.#countdown(view, now),
      waiting: view.waiting,
      players: before && samePlayers ? before.players : view.players,
      ping: this.#ping(now),
    };
    const fields = /** @type {(keyof Hud)[]} */ (Object.keys(hud));
    if (before && fields.every((field) => hud[field] === before[field])) return null;
    this.#hud = hud;
    return hud;
  }

  /**
   * @param {View} view
   * @param {number} now
   */
  #countdown({ countdown, waiting }, now) {
    if (waiting) return null;
    if (countdown > 0) {
      this.#countedAt = now;
      return Math.min(3, Math.ceil(countdown));
    }
    if (now - this.#countedAt < GO_STALE_MS) this.#goUntil = now + GO_MS;
    this.#countedAt = -Infinity;
    return now < this.#goUntil ? 0 : null;
  }

  /** @param {number} now */
  #ping(now) {
    if (now < this.#pingDue) return this.#hud?.ping ?? null;
    this.#pingDue = now + PING_EVERY_MS;
    const ping = this.#measurePing();
    return ping === null ? null : Math.round(ping);
  }
}
