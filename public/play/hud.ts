// Boils each frame's view down to what the panel shows. What is as it was is not replaced.

import { bossIds } from "../gen/catalogue.ts";
import type { View } from "../gen/types.js";
import { HUD_FIELDS, type Hud, type HudPlayer, update } from "../store/index.ts";

const GO_MS = 800;
/** A tab that was hidden over the start is too late for it. */
const GO_STALE_MS = 8000;
/** A number that changed every frame could not be read. */
const PING_EVERY_MS = 1000;

/** The old one if the new is like it, so that nothing is drawn again for it. */
const steady = <T>(old: T, now: T) => (JSON.stringify(old) === JSON.stringify(now) ? old : now);

const looksAlike = (one: HudPlayer, other: HudPlayer | undefined) =>
  HUD_FIELDS.every((field) => String(one[field]) === String(other?.[field]));

export class HudFeed {
  #hud;
  #measurePing;
  #pingDue = 0;
  #countedAt = -Infinity;
  #goUntil = 0;

  constructor(hud: Hud, measurePing: () => number | null = () => null) {
    this.#hud = hud;
    this.#measurePing = measurePing;
  }

  /** @returns the sound of the countdown, if that has moved on */
  show(view: View, now: number): "countdown" | "start" | null {
    const hud = this.#hud;
    const { mode, players, waiting, tide } = view;
    const stage = mode?.kind === "monsters" ? mode : null;
    const boss = stage?.monsters.find(({ species }) => bossIds.includes(species));
    const [counted, countdown] = [hud.countdown, this.#countdown(view, now)];
    update(hud, {
      countdown,
      waiting,
      tide,
      overtime: view.overtime ?? false,
      tally: steady(hud.tally, mode && "tally" in mode ? mode.tally : null),
      goal: steady(hud.goal, stage && { kind: stage.goal.kind, meters: stage.goal.meters }),
      boss: steady(
        hud.boss,
        boss ? { species: boss.species, health: boss.health, full: boss.full, phase: boss.phase } : null,
      ),
      remaining: Math.ceil(view.remaining),
      players: players.every((one, index) => looksAlike(one, hud.players[index])) ? hud.players : players,
      ping: this.#ping(now),
      stalled: view.stalled ?? false,
    });
    if (countdown === null || countdown === counted) return null;
    return countdown > 0 ? "countdown" : "start";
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
    if (now < this.#pingDue) return this.#hud.ping;
    this.#pingDue = now + PING_EVERY_MS;
    const ping = this.#measurePing();
    return ping === null ? null : Math.round(ping);
  }
}
