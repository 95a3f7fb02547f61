/** @import { Level } from "../../../gen/types.js" */

import { t } from "../../strings/index.js";

/** @type {Level[]} */
export const LEVELS = ["easy", "normal", "hard"];

/** @param {Level} level */
export const levelName = (level) => t(`level.${level}`);
