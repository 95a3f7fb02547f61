import { stageIdOf } from "../../app/index.ts";
import type { MapSheet } from "../../gen/types.js";
import { mapName } from "../../strings/index.ts";

/** The name of the map that a match is on, after its place if it is a stage. */
export const mapTitle = (sheet: MapSheet) => mapName(sheet, stageIdOf(sheet));
