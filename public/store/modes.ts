// The modes, as the page lays them out.

import { modes, rules } from "../gen/catalogue.ts";
import type { Mode } from "../gen/types.js";

/** How many sides a mode has in a classic room. */
export const teamsOf = (mode: Mode) => Math.min(modes[mode].teams, rules.classic.ruleset.seats);
