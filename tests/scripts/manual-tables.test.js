// The manual for players, organisers and hosts says what the code does, and the same in English and Chinese.
// Tables are checked in both languages. A figure in a sentence is checked in English, and the Chinese must agree with that.

import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { describe, test } from "node:test";
import { HELP } from "../../host/help.js";
import * as game from "../../public/gen/catalogue.ts";
import { puzzles, tutorial } from "../../public/gen/lessons.ts";
import { BROWSERS } from "../../scripts/build/esbuild.js";
import { chineseTables, readLanguage } from "../../scripts/build/languages.js";
import { inRoot } from "../../scripts/lib/paths.js";
import { constant, numbersIn, page, rowsOf, source } from "../support/manual.js";

const PAGES = ["players/README", "players/rules", "organisers/README", "hosts/README", "hosts/operating"];
const [PLAYERS, RULES, ORGANISERS, HOSTS, OPERATING] = PAGES;
const LANGUAGES = ["zh", "en"];
const PIXELS_A_CELL = 40;
const { TICKS_PER_SECOND } = game;

const wordsIn = (sections) => Object.values(sections).flatMap(Object.entries);
/** Every `[key, words]` of the page, in each language. */
const WORDS = { zh: wordsIn(await chineseTables()), en: wordsIn(readLanguage("en")) };
const word = (key, language) => WORDS[language].find(([it]) => it === key)?.[1] ?? assert.fail(`No ${key}`);

const rust = (file, name) =>
  constant(`game/${file.replace("/", "/src/")}.rs`, name, { TICKS_PER_SECOND, SECOND: TICKS_PER_SECOND });
const limit = (name) => rust("protocol/limits", name);
const seconds = (ticks) => ticks / TICKS_PER_SECOND;
const minutes = (ms) => ms / 60_000;
const grouped = (number) => number.toLocaleString("en");
const kebab = (name) => name.replace(/\B[A-Z]/g, "-$&").toLowerCase();

/** The variants of a Rust enum, as the wire names them. */
const variantsOf = (file, name) =>
  new RegExp(`pub enum ${name}\\b.*?\n}`, "s")
    .exec(source(file))[0]
    .match(/(?<=^ {4})[A-Z]\w+/gm)
    .map(kebab);

/** The other cells of the row that begins so. */
function row(name, language, first) {
  const cells = rowsOf(page(name, language)).findLast((cells) => cells[0].replaceAll("*", "") === first);
  assert.ok(cells, `${name} has no row for ${first}`);
  return cells.slice(1);
}

/** The numbers in the last column of the table under this English heading. */
const lastColumn = (name, heading) =>
  rowsOf(
    page(name)
      .split("\n\n")
      .find((block) => block.startsWith(`| ${heading} |`)),
  )
    .slice(1)
    .map((cells) => Number(cells.at(-1)));

function says(name, phrases) {
  const text = page(name);
  assert.deepEqual(
    phrases.filter((phrase) => !text.includes(phrase)),
    [],
    name,
  );
}

test("the Chinese has the same blocks and rows as the English, with the same figures and code", () => {
  const gist = (line) => [
    /^\s*(#+|\||-|\d\.|!|```)?/.exec(line)[0],
    numbersIn(line).sort(),
    line.match(/`[^`]+`/g)?.sort(),
    line.match(/\]\(/g)?.length,
  ];
  for (const name of PAGES) {
    const [chinese, english] = LANGUAGES.map((language) => page(name, language).split("\n"));
    assert.equal(chinese.length, english.length, name);
    for (const [index, line] of english.entries())
      assert.deepEqual(gist(chinese[index]), gist(line), `${name}, line ${index + 1}`);
  }
});

for (const language of LANGUAGES)
  describe(`in ${language}`, () => {
    const named = (name, key) => row(name, language, word(key, language));

    test("all that is in bold is a label of the game", () => {
      const labels = new Set(WORDS[language].map(([, words]) => words));
      for (const name of PAGES) {
        const bold = [...page(name, language).matchAll(/\*\*(.+?)\*\*/g)].map(([, label]) => label);
        assert.deepEqual(
          bold.filter((label) => !labels.has(label)),
          [],
          name,
        );
      }
    });

    test("each character has its figures", () => {
      for (const [id, { start, cap }] of Object.entries(game.characters)) {
        const span = (stat, unit = 1) => `${start[stat] / unit}–${cap[stat] / unit}`;
        const figures = [span("speed", PIXELS_A_CELL), span("power"), span("bubbles")];
        assert.deepEqual(named(RULES, `character.${id}`), figures);
      }
    });

    test("each item has its share of the drops, and each mount its speed", () => {
      for (const [id, { share }] of Object.entries(game.items))
        assert.equal(named(RULES, `item.${id}`)[0], `${share / 100}%`);
      for (const [id, { speed }] of Object.entries(game.mounts))
        assert.equal(named(RULES, `item.${id}`)[1], String(speed / PIXELS_A_CELL));
    });

    test("each mode, goal and monster is there, and each boss is on its island", () => {
      says(
        RULES,
        game.modeIds.map((id) => `**${word(`mode.${id}`, "en")}**`),
      );
      for (const [key] of WORDS[language].filter(([key]) => /^goal\.(?!boss)/.test(key))) named(RULES, key);
      for (const id of game.speciesIds) named(RULES, `species.${id}`);
      for (const { theme, stages } of game.STAGE_ORDER) {
        const stage = source(`assets/stages/${stages.at(-1)}.txt`);
        const boss = game.bossIds.find((id) => stage.includes(`,${id}`));
        assert.equal(named(RULES, `species.${boss}`)[0], word(`island.${theme}`, language));
      }
    });

    test("each option has its choices and its default, and each playlist its rounds", () => {
      for (const [id, choices] of Object.entries(game.OPTION_CHOICES)) {
        const [listed, usual] = named(PLAYERS, `options.${id}`).map(numbersIn);
        // No wins is no series.
        const shown = (numbers) => numbers.filter((number) => id !== "wins" || number > 0);
        assert.deepEqual([listed, usual], [shown(choices), shown([game.USUAL_OPTIONS[id]])]);
      }
      for (const { name, rounds } of game.PLAYLISTS)
        assert.equal(named(ORGANISERS, `playlist.${name}`)[0], String(rounds.length));
    });

    test("each variable and rate limit of wrangler.toml has its default", () => {
      const config = source("wrangler.toml");
      const settings = [
        ...config.matchAll(/^([A-Z_]+) = "?(.*?)"?$/gm),
        ...config.matchAll(/"([A-Z_]+)"\n.*\n.*limit = (\d+)/g),
      ];
      assert.ok(settings.length > 10);
      for (const [, name, usual] of settings)
        assert.equal(row(OPERATING, language, `\`${name}\``)[0].replaceAll("`", ""), usual, name);
    });

    test("the options and commands are those of the help", () => {
      const options = rowsOf(page(OPERATING, language)).flatMap(
        ([first]) => first.match(/--[\w-]+( [A-Z]+)?/g) ?? [],
      );
      assert.deepEqual(options, HELP.match(/(?<=^ {2}|^ {2}--version, )--[\w-]+( [A-Z]+)?/gm));
      for (const command of HELP.match(/bubble-bay [a-z]+/g))
        assert.ok(page(HOSTS, language).includes(command), command);
    });

    test("each order, event, line of the check and template has a row", () => {
      const orders = [
        ...variantsOf("game/protocol/src/operator.rs", "Order"),
        ...variantsOf("game/protocol/src/plaza.rs", "ModerationOrder"),
      ];
      for (const name of [...orders, ...variantsOf("game/room/src/log.rs", "LogLine")])
        row(OPERATING, language, `\`${name}\``);
      const lines = source("host/check/index.js").match(/(?<=^ {2}")[A-Z][a-z ]+(?=",$)/gm);
      for (const name of [...lines, ...globSync("*", { cwd: inRoot("host/templates") })])
        row(HOSTS, language, `\`${name}\``);
    });
  });

test("each kind of tile that a map can have has a row", () => {
  const kindOf = (id) => id.replace(/^other-|-(up|down|left|right)$/, "").replace("tough-", "iron ");
  const kinds = game.tileIds
    .filter((id) => game.tiles[id].inMaps && !/floor|landmark|base/.test(id))
    .map(kindOf);
  for (const kind of kinds) row(RULES, "en", kind[0].toUpperCase() + kind.slice(1));
});

test("the tables of points, browsers and a cup's rounds are the code's", () => {
  const { trap, pop, rescue, blunder } = game.BRAWL_POINTS;
  assert.deepEqual(lastColumn(RULES, "Deed"), [trap, pop, rescue, blunder]);
  const points = ["PLAYING", "BEATING_A_PERSON", "BEATING_A_BOT"].map((it) =>
    rust("room/series/points", `FOR_${it}`),
  );
  assert.deepEqual(lastColumn(PLAYERS, "For").slice(0, 3), points);
  assert.deepEqual(lastColumn(PLAYERS, "Browser").map(String), [
    BROWSERS.chrome,
    BROWSERS.safari,
    BROWSERS.firefox,
  ]);
  // The timetable's own test holds these to the code, from the shortest cup on, which the page does not offer.
  const tested = /\[(.*)\]\.map\(rounds_in\), \[(.*)\]/.exec(source("game/room/src/cup/timetable.rs"));
  assert.deepEqual(
    ["Minutes", "Rounds, with the final"].map((first) => row(ORGANISERS, "en", first)),
    tested.slice(1).map((list) => list.split(", ").slice(1)),
  );
});

test("the rules' figures are the code's", () => {
  const { classic, party } = game.rules;
  const timing = (name) => seconds(rust("rules/timing", name));
  says(RULES, [
    `bursts ${seconds(game.FUSE)} seconds after`,
    `needs ${timing("FILLING")} seconds to fill`,
    `is out after ${seconds(game.TRAPPED)} seconds`,
    `drops ${rust("rules/systems/supplying", "PER_FLIGHT")} items every ${seconds(rust("rules/systems/supplying", "EVERY"))} seconds`,
    `the last ${seconds(game.TIDE)} seconds the tide`,
    `weak bubble every ${seconds(game.GHOST_REST)} seconds`,
    `last ${seconds(game.modes.brawl.round) / 60} minutes`,
    `lead within ${seconds(game.OVERTIME)} seconds`,
    `with all ${game.modes.raid.objective.pearls.length},`,
    `goes home after ${seconds(game.LIES_FOR)} seconds`,
    `${party.ruleset.dropPercent}% of broken boxes`,
    `${game.SPEED_LEVEL / PIXELS_A_CELL} cells a second faster`,
    `maximum for ${seconds(game.STAR)} seconds`,
    `For ${timing("CURSE")} seconds your controls`,
    `hold ${game.BAG_LIMIT} needles, and ${game.BAG_LIMIT} of`,
    `off you for ${seconds(game.SHIELD)} seconds`,
    `every ${timing("RELOAD")} seconds, after arrows have marked its lane for ${timing("CANNON_WARNING")} seconds`,
    `traps a monster for ${seconds(game.CAUGHT)} seconds`,
    `each bubble, up to ${rust("rules/systems/monster_combat", "HARDEST_HIT")}`,
    `${classic.ruleset.seats} seats, ${classic.characters.length} characters and ${classic.maps.length} maps`,
  ]);
});

test("the players' limits are the code's", () => {
  const shelf = (name) => constant("public/storage/replay-shelf.ts", name);
  const xp = (name) => rust("career/judge", name);
  says(PLAYERS, [
    `up to ${limit("NAME_GRAPHEMES")} characters`,
    `${game.SEATS} seats, and ${limit("WATCHERS")} more`,
    `seat for ${minutes(limit("LONG_HOLD_MS"))} minutes`,
    `starts ${limit("NEXT_START_MS") / 1000} seconds after`,
    `after ${game.LONGEST_SERIES} matches`,
    `trap, up to ${rust("room/series/points", "MOST_TRAPS")}`,
    `${game.STAGE_ORDER.length} islands of ${game.STAGE_ORDER[0].stages.length} stages`,
    `${tutorial.length} steps, and **Puzzles** has ${puzzles.length}`,
    `${xp("FOR_PLAYING")} experience, a win ${xp("FOR_WINNING")} more, and your deeds up to ${xp("MOST_FOR_DEEDS")}`,
    `for ${limit("LEADERBOARD_DAYS")} days`,
    `last ${shelf("RECENT_REPLAYS")} replays are kept, and up to ${shelf("MOST_STARRED")}`,
    `up to ${limit("PLAZA_MAPS")} maps`,
    `within ${minutes(game.TRANSFER_MS)} minutes`,
    `last ${limit("CHAT_HISTORY")} lines`,
    `${game.KEPT_DAYS} days after your last visit, or ${grouped(game.KEPT_DAYS_WITH_A_CARD)}`,
  ]);
});

test("the organisers' limits are the code's", () => {
  says(ORGANISERS, [
    `${game.CUP_ENTRANTS.join(" to ")} people`,
    `${game.CLUB_MEMBERS} members, of whom ${game.SEATS + limit("WATCHERS")}`,
    `stage there earns ${rust("room/series/points", "FOR_CLEARING_A_STAGE")}`,
    `last ${limit("CLUB_MATCHES")} matches, with replays of the last ${limit("CLUB_REPLAYS")}`,
    `away for ${limit("FOUNDER_GONE_DAYS")} days`,
    `as many as ${game.LONGEST_SERIES} rounds`,
    `${game.CLUB_PLAYLISTS} playlists and ${game.CLUB_MAPS} maps`,
    `break of ${rust("room/cup/timetable", "BREAK_MS") / 1000} seconds`,
    `${game.CUP_SIDES.join(" to ")} **Sides**`,
    `${limit("CUP_UNSTARTED_DAYS")} days ahead`,
    `for up to ${minutes(limit("CUP_PAUSE_MS"))} minutes`,
    `For ${game.KEPT_DAYS} days`,
    `at most ${constant("public/app/controller-mode.ts", "LONGEST_ROUND_TRIP_MS")} ms`,
  ]);
});

test("the hosts' figures are the code's", () => {
  const percent = (name) => `At ${100 * rust("room/site/operator_state", name)}%`;
  const [requests, rows, duration] = /FREE_EACH_DAY.*/
    .exec(source("game/protocol/src/operator.rs"))[0]
    .match(/\d[\d_]+/g)
    .map((number) => number.replace("_", ","));
  says(HOSTS, [
    `Node ${JSON.parse(source("package.json")).engines.node.slice(2)} or newer`,
    `Node ${/major: (\d+), minor: (\d+)/.exec(source("scripts/lib/wrangler.js")).slice(1).join(".")} or newer`,
    `ping is at most ${constant("host/check/timing.js", "SLOW_ROUND_TRIP_MS")} ms`,
    `no gap over ${constant("host/check/timing.js", "LONG_GAP_MS")} ms`,
  ]);
  says(OPERATING, [
    `up to ${limit("LOBBY_SHARDS")}.`,
    `${requests} requests, ${rows} rows written and ${duration} GB-seconds`,
    `${percent("ROOMS_STOP")} of any quota`,
    `${percent("MATCHES_STOP")}, no new match`,
    `${game.KEPT_DAYS} days after their last visit, or ${grouped(game.KEPT_DAYS_WITH_A_CARD)}`,
    `last ${limit("CHAT_HISTORY")} lines`,
    `go after ${limit("LEADERBOARD_DAYS")} days`,
  ]);
});
