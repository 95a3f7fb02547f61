// All that can be put on the board, tiles and a stage's pieces alike, as a palette shows it.

import type { ComponentChildren } from "preact";
import { Art, useFolder } from "../../art/picture.tsx";
import { HEADINGS } from "../../board/grid.ts";
import { portraitOf } from "../../board/monsters/looks.ts";
import { portraitUrl } from "../../figures/index.ts";
import { bossIds, itemIds, mountIds, mounts, speciesIds } from "../../gen/catalogue.ts";
import type { Mount, StageSheet, Theme } from "../../gen/types.js";
import { Icon } from "../../ui/index.ts";
import { hintOf } from "../bestiary/strings.ts";
import { type GoalPiece, isItem, isSpecies, type Piece } from "./stage/pieces.ts";
import { hasUseFor } from "./stage/sheet.ts";
import { t } from "./stage/strings.ts";
import { FLOOR, fitsAnArena, SEA, SPAWN, TILES, type Tile, tileOf } from "./tiles.ts";

export type Tab = "tiles" | "goal" | "monsters" | "items" | "rules";

export type Brush = {
  /** A tile's glyph, or a `Piece`. */
  id: string;
  name: string;
  about: string;
  picture: ComponentChildren;
};

function TilePicture({ tile, theme }: { tile: Tile; theme: Theme }) {
  useFolder(theme);
  const picture = tile.picture(theme);
  const { turns } = HEADINGS[tile.heading ?? "right"];
  return (
    <span class="tile-picture" data-kind={tile.kind} style={{ rotate: `${turns * 90}deg` }}>
      {picture && <img src={picture} alt="" draggable={false} />}
      {tile.kind === "floor" && <Icon name="eraser" />}
    </span>
  );
}

function tileBrush(glyph: string, theme: Theme): Brush {
  const tile = tileOf(glyph);
  const picture = <TilePicture tile={tile} theme={theme} />;
  return { id: glyph, name: tile.name(), about: t(`about.${tile.kind}`), picture };
}

const GOAL_ART = {
  castle: "goals/castle",
  way: "goals/duckling-down",
  raft: "goal-icons/escape",
  pearl: "goals/pearl",
};

const isMount = (piece: Piece): piece is Mount => mountIds.includes(piece as Mount);

function pictureOf(piece: Piece) {
  if (piece === "first") return tileBrush(SPAWN, "pirate").picture;
  if (piece === "eraser" || isMount(piece))
    return tileBrush(piece === "eraser" ? FLOOR : mounts[piece].glyph, "pirate").picture;
  const art = (it: Exclude<typeof piece, "rival">) =>
    isSpecies(it) ? portraitOf(it) : isItem(it) ? `pieces/item-${it}` : GOAL_ART[it];
  return (
    <span class="tile-picture" data-kind={piece}>
      {piece === "rival" ? (
        <img src={portraitUrl("pirate", 0)} alt="" draggable={false} />
      ) : (
        <Art art={art(piece)} />
      )}
    </span>
  );
}

export function pieceBrush(id: Piece): Brush {
  const picture = pictureOf(id);
  if (isSpecies(id)) return { id, picture, name: t(`species.${id}`), about: hintOf(id) };
  if (isItem(id)) return { id, picture, name: t(`item.${id}`), about: t(`effect.${id}`) };
  return { id, picture, name: t(`piece.${id}`), about: t(`piece.about-${id}`) };
}

export const isPiece = (id: string): id is Piece => id.length > 1;

export const brushOf = (id: string, theme: Theme) => (isPiece(id) ? pieceBrush(id) : tileBrush(id, theme));

const GOAL_PIECES: GoalPiece[] = ["castle", "way", "raft", "rival", "pearl", "first"];

/** The ids in a tab's palette. The first erases. */
export function paletteOf(
  tab: Tab,
  stage: StageSheet | null,
  { wave, arena }: Record<"wave" | "arena", number>,
) {
  if (tab === "tiles")
    return (arena > 0 ? [...TILES.filter(fitsAnArena), SEA] : TILES).map(({ glyph }) => glyph);
  if (!stage || tab === "rules") return [];
  const pieces = {
    goal: GOAL_PIECES.filter((piece) => hasUseFor(stage.goal, piece)),
    monsters: speciesIds.filter((id) => wave === 0 || !bossIds.includes(id)),
    items: itemIds,
  };
  return ["eraser", ...pieces[tab]];
}
