// The modes, as the page lays them out.

import type { Mode } from "../gen/types.js";

/** How many sides each has. */
export const TEAMS: Record<Mode, number> = { "free-for-all": 6, "three-on-three": 2, pairs: 3 };
