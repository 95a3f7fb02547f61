import type { Item, Stats } from "../../gen/types.js";

/** Speed is shown in steps of one shoe, as the other two are in steps of one item. */
const SPEED_STEP = 24;

/** Each stat, and the item that raises it. */
export const STATS: { stat: keyof Stats; item: Item }[] = [
  { stat: "power", item: "power" },
  { stat: "bubbles", item: "bubble" },
  { stat: "speed", item: "speed" },
];

export const statLevel = (stats: Stats, stat: keyof Stats) =>
  stat === "speed" ? Math.round(stats.speed / SPEED_STEP) : stats[stat];
