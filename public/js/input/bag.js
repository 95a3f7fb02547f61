// What the item key would use.

/** @import { HudPlayer } from "../state/state.js" */

/**
 * A remote while free, a needle while trapped. With no remote, the needles are shown in readiness.
 * @param {Pick<HudPlayer, "state" | "needles" | "remotes"> | undefined} player
 * @returns {{item: "needle" | "remote", count: number}}
 */
export const itemAtHand = (player) =>
  player?.state === "free" && player.remotes > 0
    ? { item: "remote", count: player.remotes }
    : { item: "needle", count: player?.needles ?? 0 };
