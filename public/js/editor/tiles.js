// What can be painted, in the order of the palette.

/** @import { Direction, Mount, Theme } from "../../gen/types.js" */

import { itemUrl } from "../board/index.js";
import { portraitUrl } from "../figures/index.js";
import { t } from "./strings.js";

/**
 * @typedef {object} Tile
 * @property {string} glyph as in a map's text
 * @property {"floor" | "box" | "crate" | "solid" | "landmark" | "bush" | "spawn" | "belt" | "mount"} kind
 * @property {() => string} name
 * @property {(theme: Theme) => string | null} picture
 * @property {Direction} [heading] a belt's
 */

/** @param {string} name @returns {Tile["picture"]} */
const art = (name) => (theme) => `/gen/art/${theme}/${name}.svg`;

/** @param {string} glyph @param {Exclude<Tile["kind"], "belt" | "mount">} kind @returns {Tile} */
const plain = (glyph, kind, picture = art(kind)) => ({ glyph, kind, name: () => t(`tile.${kind}`), picture });

/** @param {string} glyph @param {Direction} heading @returns {Tile} */
const belt = (glyph, heading) => ({
  glyph,
  kind: "belt",
  name: () => t(`tile.${heading}`),
  picture: art("belt"),
  heading,
});

/** @param {string} glyph @param {Mount} id @returns {Tile} */
const mount = (glyph, id) => ({
  glyph,
  kind: "mount",
  name: () => t(`item.${id}`),
  picture: () => itemUrl(id),
});

export const FLOOR = ".";
export const SPAWN = "S";

export const TILES = [
  plain(FLOOR, "floor", () => null),
  plain("o", "box"),
  plain("x", "crate"),
  plain("#", "solid"),
  plain("H", "landmark"),
  plain(SPAWN, "spawn", () => portraitUrl("baobao", 0)),
  mount("t", "turtle"),
  mount("w", "owl"),
  mount("p", "pirate-turtle"),
  mount("u", "ufo"),
  plain("*", "bush"),
  belt("^", "up"),
  belt("v", "down"),
  belt("<", "left"),
  belt(">", "right"),
];

/** @param {string} glyph */
export const tileOf = (glyph) => TILES.find((tile) => tile.glyph === glyph) ?? TILES[0];
