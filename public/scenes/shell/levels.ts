import type { Level } from "../../gen/types.js";
import { t } from "../../strings/index.ts";

export const LEVELS: Level[] = ["easy", "normal", "hard"];

export const levelName = (level: Level) => t(`level.${level}`);
