// Boils each frame's view down to what the panel shows, and speaks only when that changes.

import { COLUMNS, ROWS } from "../board/grid.ts";
import { bossIds } from "../gen/catalogue.ts";
import type { View } from "../gen/types.js";
import type { Hud, HudPlayer } from "../store/state.ts";

const GO_MS = 800;
/** A tab that was hidden over the start is too late for it. */
const GO_STALE_MS = 8000;
/** A number that changed every frame could not be read. */
const PING_EVERY_MS = 1000;

const MIDDLE_ROW = 7;
/** In cells from the board's centre: how far the countdown's numeral reaches, and a figure's size more. */
const NUMERAL_REACH = { x: 2.6, y: 4 };

const isUnderNumeral = ({ x, y }: { x: number; y: number }) =>
  Math.abs(x - COLUMNS / 2) < NUMERAL_REACH.x && Math.abs(y - ROWS / 2) < NUMERAL_REACH.y;

const SHOWN: (keyof HudPlayer)[] = [
  "seat",
  "state",
  "mount",
  "power",
  "bubbles",
  "speed",
  "bag",
  "hand",
  "returns",
  "points",
  "crowned",
];

/** The old one if the new is like it, so that nothing is drawn again for it. */
const steady = <T>(old: T | undefined, now: T) =>
  JSON.stringify(old) === JSON.stringify(now) ? (old as T) : now;

export class HudFeed {
  #hud: Hud | null = null;
  #measurePing;
  #pingDue = 0;
  #countedAt = -Infinity;
  #goUntil = 0;

  constructor(measurePing: () => number | null) {
    this.#measurePing = measurePing;
  }

  /** The new panel, or null if it is as it was. */
  next(view: View, now: number): Hud | null {
    const before = this.#hud;
    const samePlayers = before?.players.every((player, index) =>
      SHOWN.every((field) => String(player[field]) === String(view.players[index]?.[field])),
    );
    const { mode } = view;
    const monsters = mode?.kind === "monsters" ? mode.monsters : null;
    const boss = monsters?.find(({ species }) => bossIds.includes(species));
    const me = view.players.find(({ seat }) => seat === view.me);
    const hud = {
      overtime: view.overtime ?? false,
      tally: steady(before?.tally, mode && "tally" in mode ? mode.tally : null),
      monsters: monsters?.length ?? null,
      boss: steady(
        before?.boss,
        boss ? { species: boss.species, health: boss.health, full: boss.full, phase: boss.phase } : null,
      ),
      remaining: Math.ceil(view.remaining),
      countdown: this.#countdown(view, now),
      waiting: view.waiting,
      tide: view.tide,
      players: before && samePlayers ? before.players : view.players,
      low: me !== undefined && me.y > MIDDLE_ROW,
      central: me !== undefined && isUnderNumeral(me),
      ping: this.#ping(now),
    };
    const fields = Object.keys(hud) as (keyof Hud)[];
    if (before && fields.every((field) => hud[field] === before[field])) return null;
    this.#hud = hud;
    return hud;
  }

  #countdown({ countdown, waiting }: View, now: number) {
    if (waiting) return null;
    if (countdown > 0) {
      this.#countedAt = now;
      return Math.min(3, Math.ceil(countdown));
    }
    if (now - this.#countedAt < GO_STALE_MS) this.#goUntil = now + GO_MS;
    this.#countedAt = -Infinity;
    return now < this.#goUntil ? 0 : null;
  }

  #ping(now: number) {
    if (now < this.#pingDue) return this.#hud?.ping ?? null;
    this.#pingDue = now + PING_EVERY_MS;
    const ping = this.#measurePing();
    return ping === null ? null : Math.round(ping);
  }
}
