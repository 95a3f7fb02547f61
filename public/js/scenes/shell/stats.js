/** @import { Item, Stats } from "../../../gen/types.js" */

/** Speed is shown in steps of one shoe, as the other two are in steps of one item. */
const SPEED_STEP = 24;

/** Each stat, and the item that raises it. @type {{stat: keyof Stats, item: Item}[]} */
export const STATS = [
  { stat: "power", item: "power" },
  { stat: "bubbles", item: "bubble" },
  { stat: "speed", item: "speed" },
];

/** @param {Stats} stats @param {keyof Stats} stat */
export const statLevel = (stats, stat) =>
  stat === "speed" ? Math.round(stats.speed / SPEED_STEP) : stats[stat];
