// What the item key would use.

import type { HudPlayer } from "../store/state.ts";

/** A remote while free, a needle while trapped. With no remote, the needles are shown in readiness. */
export const itemAtHand = (
  player: Pick<HudPlayer, "state" | "needles" | "remotes"> | undefined,
): { item: "needle" | "remote"; count: number } =>
  player?.state === "free" && player.remotes > 0
    ? { item: "remote", count: player.remotes }
    : { item: "needle", count: player?.needles ?? 0 };
