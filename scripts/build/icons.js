// The zodiac animals and medals, picked out of the Fluent Emoji set.

import { readFileSync } from "node:fs";
import { inRoot } from "../lib/paths.js";

/** Our name for each icon, and the set's. */
const ICONS = {
  rat: "mouse-face",
  ox: "cow-face",
  tiger: "tiger-face",
  rabbit: "rabbit-face",
  dragon: "dragon-face",
  snake: "snake",
  horse: "horse-face",
  goat: "goat",
  monkey: "monkey-face",
  rooster: "chicken",
  dog: "dog-face",
  pig: "pig-face",
  "medal-1": "1st-place-medal",
  "medal-2": "2nd-place-medal",
  "medal-3": "3rd-place-medal",
  "medal-4": "sports-medal",
  "medal-5": "military-medal",
};

/** Two decimals are a fiftieth of a pixel at the size that they are shown. */
export function zodiacIcons() {
  const set = JSON.parse(
    readFileSync(inRoot("node_modules/@iconify-json/fluent-emoji-flat/icons.json"), "utf8"),
  );
  const icons = Object.entries(ICONS).map(([name, source]) => {
    const { body, width = set.width, height = set.height } = set.icons[source];
    const drawn = body.replace(/(\.\d\d)\d+/g, "$1");
    return [name, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${drawn}</svg>`];
  });
  return Object.fromEntries(icons);
}
