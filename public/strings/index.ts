// Every word on the page, in Chinese with English beside it. Tables know nothing of the store or the DOM.
// A feature that loads late keeps its own table in a strings.ts, and looks it up through `wordsOf`.

import { ROLLED_NAMES, TICKS_PER_SECOND } from "../gen/catalogue.ts";
import type { Entrant, Level, MapChoice, MapSheet } from "../gen/types.js";
import { placeOf } from "../store/adventure.ts";
import type { Trouble } from "../store/trouble.ts";
import { errors, refusals } from "./errors.ts";
import { match } from "./match.ts";
import { menus } from "./menus.ts";
import { names } from "./names.ts";
import { prose } from "./prose.ts";
import { room } from "./room.ts";
import { currentLanguage, type Wording, wordsOf } from "./table.ts";
import { tips } from "./tips.ts";

export { currentLanguage, speak, type Wording, wordsOf } from "./table.ts";

export const STRINGS = { ...names, ...menus, ...room, ...match, ...tips, ...prose, ...errors, ...refusals };

export type Key = keyof typeof STRINGS;

export const t = wordsOf(STRINGS);

/** The host's allowances return at midnight UTC, which `{time}` gives by the player's own clock. */
export function troubleText(trouble: Trouble) {
  const midnight = new Date(new Date().setUTCHours(24, 0, 0, 0));
  const time = midnight.toTimeString().slice(0, "00:00".length);
  return t(`error.${trouble}`, { time });
}

/** A bot's name is a key, or if it is a stage's rival, its name in both languages. */
export function entrantName({ name, bot }: Pick<Entrant, "name" | "bot">) {
  const [, chinese, english] = (bot && /^rival:(.*)\|(.*)/.exec(name)) || [];
  if (chinese) return inMyLanguage([chinese, english]);
  return bot && Object.hasOwn(STRINGS, name) ? t(name as Key) : name;
}

/** With the `id` of a stage it begins with its place, such as 2-3. */
export function mapName(sheet: MapSheet, id = "") {
  const [name, place] = [(currentLanguage() === "en" && sheet.englishName) || sheet.name, placeOf(id)];
  return place ? `${place.island + 1}-${place.number + 1} ${name}` : name;
}

/** @param sheet that of the choice, if it has one yet */
export const choiceName = (choice: MapChoice, sheet: MapSheet | null) =>
  sheet
    ? mapName(sheet, "id" in choice ? choice.id : "")
    : t(choice.kind === "surprise" ? "map.surprise" : "map.random");

export const inMyLanguage = ([chinese, english]: Wording) => (currentLanguage() === "en" ? english : chinese);

export const roomName = (name: string | null, host: string | null | undefined) =>
  name ?? (host ? t("room.of", { name: host }) : t("room.unnamed"));

export const colourName = (colour: number, inTeams: boolean) =>
  t(`${inTeams ? "team" : "colour"}.${colour}` as Key);

export const levelName = (level: Level | "auto") => t(`level.${level}`);

export const onOrOff = (on: boolean) => t(on ? "settings.on" : "settings.off");

/** Such as "2:05". */
export const clockTime = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** Such as "1:05.3", for times that are compared. */
export function runTime(ticks: number, decimals = 1) {
  const parts = Math.floor((10 ** decimals * (ticks % TICKS_PER_SECOND)) / TICKS_PER_SECOND);
  return `${clockTime(Math.floor(ticks / TICKS_PER_SECOND))}.${String(parts).padStart(decimals, "0")}`;
}

/** A made-up name for a player, never the one they have. */
export function rollName(current: string) {
  const { first, gap, second } = ROLLED_NAMES[currentLanguage()];
  const choices = first
    .split(" ")
    .flatMap((one) => second.split(" ").map((other) => one + gap + other))
    .filter((name) => name !== current);
  return choices[Math.floor(Math.random() * choices.length)];
}

/** Names in a row, as the language writes them. */
export const listOf = (names: string[]) => names.join(t("list.comma"));
