// Every word on the page, in Chinese with English beside it. Tables know nothing of the store or the DOM.
// A feature that loads late keeps its own table in a strings.js, and looks it up through `wordsOf`.

/** @import { Entrant, MapSheet } from "../../gen/types.js" */

import { errors } from "./errors.js";
import { match } from "./match.js";
import { menus } from "./menus.js";
import { names } from "./names.js";
import { room } from "./room.js";
import { currentLanguage, wordsOf } from "./table.js";

export { speak, wordsOf } from "./table.js";

export const STRINGS = { ...names, ...menus, ...room, ...match, ...errors };

/** @typedef {keyof typeof STRINGS} Key */

export const t = wordsOf(STRINGS);

/** @param {Pick<Entrant, "name" | "bot">} entrant */
export const entrantName = ({ name, bot }) =>
  bot && Object.hasOwn(STRINGS, name) ? t(/** @type {Key} */ (name)) : name;

/** @param {MapSheet | null} sheet none for a map drawn at random */
export const mapName = (sheet) =>
  sheet ? (currentLanguage() === "en" && sheet.englishName) || sheet.name : t("map.random");

/** @param {string | null} name @param {string | null | undefined} host */
export const roomName = (name, host) => name ?? (host ? t("room.of", { name: host }) : t("room.unnamed"));

/** @param {number} colour @param {boolean} inTeams */
export const colourName = (colour, inTeams) =>
  t(/** @type {Key} */ (`${inTeams ? "team" : "colour"}.${colour}`));

/** Such as "2:05". @param {number} seconds */
export const clockTime = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** A made-up name for a player, never the one they have. @param {string} current */
export function rollName(current) {
  const choices = t("dice.first")
    .split(" ")
    .flatMap((first) =>
      t("dice.second")
        .split(" ")
        .map((second) => t("dice.name", { first, second })),
    )
    .filter((name) => name !== current);
  return choices[Math.floor(Math.random() * choices.length)];
}
