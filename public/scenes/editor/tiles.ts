// What can be painted, in the order of the palette.

import { pictureUrl } from "../../art/library.ts";
import { itemUrl } from "../../board/index.ts";
import { portraitUrl } from "../../figures/index.ts";
import type { Direction, Mount, Theme } from "../../gen/types.js";
import { t } from "./strings.ts";

export type Tile = {
  /** As in a map's text. */
  glyph: string;
  kind: "floor" | "box" | "crate" | "solid" | "landmark" | "bush" | "spawn" | "belt" | "mount";
  name: () => string;
  /** None for the floor, nor before the theme has loaded. */
  picture: (theme: Theme) => string | undefined;
  /** A belt's. */
  heading?: Direction;
};

const art =
  (name: string): Tile["picture"] =>
  (theme) =>
    pictureUrl(`${theme}/${name}`);

const plain = (glyph: string, kind: Exclude<Tile["kind"], "belt" | "mount">, picture = art(kind)): Tile => ({
  glyph,
  kind,
  name: () => t(`tile.${kind}`),
  picture,
});

const belt = (glyph: string, heading: Direction): Tile => ({
  glyph,
  kind: "belt",
  name: () => t(`tile.${heading}`),
  picture: art("belt"),
  heading,
});

const mount = (glyph: string, id: Mount): Tile => ({
  glyph,
  kind: "mount",
  name: () => t(`item.${id}`),
  picture: () => itemUrl(id),
});

export const FLOOR = ".";
export const SPAWN = "S";

export const TILES = [
  plain(FLOOR, "floor", () => undefined),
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

export const tileOf = (glyph: string) => TILES.find((tile) => tile.glyph === glyph) ?? TILES[0];
