// Every row of the rules' tables has its art and its words.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { COLOURS } from "../../public/figures/colours.ts";
import { ISLANDS } from "../../public/gen/adventure.ts";
import * as catalogue from "../../public/gen/catalogue.ts";
import { t } from "../../public/scenes/editor/strings.ts";
import { EMOTES } from "../../public/store/emotes.ts";
import { inRoot } from "../../scripts/lib/paths.js";

const { characterIds, itemIds, modeIds, modes, mountIds, rules, rulesIds, SEATS, themeIds, tileIds, tiles } =
  catalogue;

const upTo = (count) => [...Array(count).keys()];
/** The four belts share a drawing and a description, and the four cannons a description. */
const kindOf = (id) => (tiles[id].carries ? "belt" : tiles[id].fires ? "cannon" : id);
const mapTiles = tileIds.filter((id) => tiles[id].inMaps);

test("every character, item, mount, tile and theme is drawn, and every theme has a tune", () => {
  const sharedTiles = [...mapTiles.filter((id) => !rules.classic.tiles.includes(id)), "peel", "sprout"];
  const files = [
    ...[...characterIds, ...mountIds].map((id) => `art/figures/${id}.svg`),
    ...itemIds.filter((id) => !mountIds.includes(id)).map((id) => `art/pieces/item-${id}.svg`),
    ...themeIds.flatMap((theme) => rules.classic.tiles.map((id) => `art/${theme}/${kindOf(id)}.svg`)),
    ...sharedTiles.map((id) => `art/pieces/${id}.svg`),
    ...catalogue.speciesIds.map(
      (id) => `art/${catalogue.bossIds.includes(id) ? "bosses" : "monsters"}/${id}.svg`,
    ),
    ...catalogue.bossIds.flatMap((id) => [
      `music/${id}.txt`,
      ...["raging", "head", "face"].map((part) => `art/bosses/${id}-${part}.svg`),
    ]),
    ...catalogue.medalIds.map((id) => `art/medals/${id}.svg`),
    ...catalogue.wearIds.filter((id) => /^(hat|skin)-/.test(id)).map((id) => `art/wear/${id}.svg`),
    ...ISLANDS.flatMap(({ stages }) => stages)
      .flatMap(({ goal, stars }) => [goal, ...stars.map(({ kind }) => kind)])
      .map((kind) => `art/goal-icons/${kind}.svg`),
    ...EMOTES.map((id) => `art/pieces/emote-${id}.svg`),
    ...themeIds.map((theme) => `music/${theme}.txt`),
  ];
  assert.ok(files.length > 40);
  assert.deepEqual(
    files.filter((file) => !existsSync(inRoot("assets", file))),
    [],
  );
  assert.equal(COLOURS.length, SEATS);
});

test("every row is worded", () => {
  const teams = Math.max(...modeIds.filter((id) => modes[id].teamSize > 1).map((id) => modes[id].teams));
  const keys = [
    ...[...characterIds, "random"].flatMap((id) => [`character.${id}`, `role.${id}`, `motto.${id}`]),
    ...itemIds.flatMap((id) => [`item.${id}`, `effect.${id}`, `tip.${id}`]),
    ...mapTiles.flatMap((id) => [`tile.${tiles[id].carries ?? id}`, `about.${kindOf(id)}`]),
    ...modeIds.flatMap((id) => [
      `mode.${id}`,
      `objective.${modes[id].objective.kind}`,
      `aim.${modes[id].objective.kind}`,
    ]),
    ...catalogue.speciesIds.map((id) => `species.${id}`),
    ...rulesIds.map((id) => `rules.${id}`),
    ...themeIds.map((id) => `theme.${id}`),
    ...upTo(SEATS).map((colour) => `colour.${colour}`),
    ...upTo(teams).map((team) => `team.${team}`),
  ];
  assert.deepEqual(
    keys.filter((key) => !t.has(key)),
    [],
  );
});
