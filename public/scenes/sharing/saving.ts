// The names under which the player's files are saved.

import { saveFile } from "../../app/index.ts";
import type { MapSheet } from "../../gen/types.js";
import type { ReplayFile } from "../../store/index.ts";
import { mapName, t } from "../../strings/index.ts";
import { mapTitle } from "../shell/map-title.ts";

/** A name that sorts by date, such as "Bubble Bay 2026-05-01 2130". Sweden writes the local time in ISO order. */
export const datedName = (time = Date.now()) =>
  `${t("game.name")} ${new Date(time).toLocaleString("sv", { dateStyle: "short", timeStyle: "short" }).replace(":", "")}`;

export const saveMapFile = (content: Blob, map: MapSheet) =>
  saveFile(content, `${mapName(map).trim() || t("map.custom")}.txt`);

export const saveReplayFile = (content: Blob, map: MapSheet | null, played?: number) =>
  saveFile(content, `${datedName(played)}${map ? ` ${mapTitle(map)}` : ""}.bubblereplay`);

export const saveReplay = ({ bytes, replay, played }: ReplayFile) =>
  saveReplayFile(new Blob([bytes]), replay.map, played);
