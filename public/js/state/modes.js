// The modes, as the page lays them out.

/** @import { Mode } from "../../gen/types.js" */

/** How many sides each has. @type {Record<Mode, number>} */
export const TEAMS = { "free-for-all": 6, "three-on-three": 2, pairs: 3 };
