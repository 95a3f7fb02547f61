// The words that every scene shares, and the ways of saying names, times and lists. Tables know nothing of the store or the DOM.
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
import { currentLanguage, translated, wordsOf } from "./table.ts";
import { tips } from "./tips.ts";

export { currentLanguage, speak, type Table, wordsOf } from "./table.ts";

export const COMMON = { names, menus, room, match, tips, prose, errors, refusals };

export const t = wordsOf(COMMON);

export type Key = Parameters<typeof t>[0];

/** The host's allowances return at midnight UTC, which `{time}` gives by the player's own clock. */
export function troubleText(trouble: Trouble) {
  const midnight = new Date(new Date().setUTCHours(24, 0, 0, 0));
  const time = midnight.toLocaleTimeString(currentLanguage(), { timeStyle: "short" });
  return t(`error.${trouble}`, { time });
}

/** A bot's name is a key, or if it is a stage's rival, its Chinese and its English name. */
export function entrantName({ name, bot }: Pick<Entrant, "name" | "bot">) {
  const [, chinese, english] = (bot && /^rival:(.*)\|(.*)/.exec(name)) || [];
  if (chinese) return inMyLanguage([chinese, english]);
  return bot && t.has(name) ? t(name) : name;
}

/** With the `id` of a stage it begins with its place, such as 2-3. */
export function mapName(sheet: MapSheet, id = "") {
  const [name, place] = [inMyLanguage([sheet.name, sheet.englishName]), placeOf(id)];
  return place ? `${place.island + 1}-${place.number + 1} ${name}` : name;
}

/** @param sheet that of the choice, if it has one yet */
export const choiceName = (choice: MapChoice, sheet: MapSheet | null) =>
  sheet
    ? mapName(sheet, "id" in choice ? choice.id : "")
    : t(choice.kind === "surprise" ? "map.surprise" : "map.random");

/**
 * Words from the file of a map or a lesson, which has Chinese and perhaps English. The other languages translate
 * the shipped ones, by their Chinese less any number at its end. Words with no English are a player's own.
 */
export function inMyLanguage([chinese, english]: readonly [zh: string, en: string | null]) {
  if (!english) return chinese;
  const stem = chinese.replace(/\d+$/, "");
  const shipped = translated("content", stem);
  if (shipped) return shipped + chinese.slice(stem.length);
  // A Korean maker writes Korean in the place of the Chinese.
  const isMine = currentLanguage() === "ko" ? /\p{Script=Hangul}/u.test(chinese) : currentLanguage() !== "en";
  return isMine ? chinese : english;
}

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

export const paragraphOf = (sentences: string[]) => sentences.join(t("list.sentences"));
