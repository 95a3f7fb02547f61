// What can be painted, in the order of the palette.

import { pictureUrl, svgUrl } from "../../art/library.ts";
import { mountIconSvg, portraitUrl } from "../../figures/index.ts";
import { mountIds, mounts, rules, SPAWN_GLYPH, tileIds, tiles } from "../../gen/catalogue.ts";
import type { Direction, Mount, Theme, Tile as TileId } from "../../gen/types.js";
import { t } from "./strings.ts";

/** A tile that a map or an arena can hold, and that has one way up. */
type Plain = Exclude<TileId, `${"belt" | "cannon"}-${string}` | "peel" | "sprout" | "wreck">;

export type Tile = {
  /** As in a map's text. */
  glyph: string;
  kind: Plain | "spawn" | "belt" | "cannon" | "mount";
  name: () => string;
  /** None for the floor, nor before the theme has loaded. */
  picture: (theme: Theme) => string | undefined;
  /** A belt's. */
  heading?: Direction;
};

/** A theme's own picture, or else the one that all share. */
const art =
  (name: string): Tile["picture"] =>
  (theme) =>
    pictureUrl(`${theme}/${name}`) ?? pictureUrl(`pieces/${name}`);

function terrain(id: TileId): Tile {
  const { glyph, carries: heading, fires } = tiles[id];
  if (fires) return { glyph, kind: "cannon", name: () => t(`tile.cannon-${fires}`), picture: art(id) };
  if (heading)
    return { glyph, kind: "belt", name: () => t(`tile.${heading}`), picture: art("belt"), heading };
  const kind = id as Plain;
  return {
    glyph,
    kind,
    name: () => t(`tile.${kind}`),
    picture: kind === "floor" ? () => undefined : art(kind),
  };
}

const mount = (id: Mount): Tile => ({
  glyph: mounts[id].glyph,
  kind: "mount",
  name: () => t(`item.${id}`),
  picture: () => svgUrl(mountIconSvg(id)),
});

export const FLOOR = tiles.floor.glyph;
export const SPAWN = SPAWN_GLYPH;

const classic = rules.classic.tiles;
const partyOnly = tileIds.filter((id) => tiles[id].inMaps && !classic.includes(id));
const liesFlat = (id: TileId) => id !== "floor" && tiles[id].layer === "ground";

export const TILES: Tile[] = [
  ...classic.filter((id) => !liesFlat(id)).map(terrain),
  { glyph: SPAWN, kind: "spawn", name: () => t("tile.spawn"), picture: () => portraitUrl("baobao", 0) },
  ...mountIds.map(mount),
  ...classic.filter(liesFlat).map(terrain),
  ...partyOnly.map(terrain),
];

/** Only a boss's further arenas have it. */
export const SEA = terrain("sea");

export const fitsAnArena = ({ kind }: Tile) => kind !== "spawn" && kind !== "mount";

export const tileOf = (glyph: string) => [...TILES, SEA].find((tile) => tile.glyph === glyph) ?? TILES[0];
