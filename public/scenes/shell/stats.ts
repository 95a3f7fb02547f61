import { SPEED_LEVEL } from "../../gen/catalogue.ts";
import type { Item, Stats } from "../../gen/types.js";

/** Each stat, and the item that raises it. */
export const STATS: { stat: keyof Stats; item: Item }[] = [
  { stat: "power", item: "power" },
  { stat: "bubbles", item: "bubble" },
  { stat: "speed", item: "speed" },
];

/** Speed is shown in steps of one shoe, as the other two are in steps of one item. */
export const statLevel = (stats: Stats, stat: keyof Stats) =>
  stat === "speed" ? Math.round(stats.speed / SPEED_LEVEL) : stats[stat];
