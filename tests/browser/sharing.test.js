// Map links, map files, replay files and strokes, on the page's own modules and wasm but with no browser.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { ReplayDecoder } from "../../public/gen/wasm/bubble_page.js";
import { replayOf } from "../../public/play/replay.ts";
import {
  fileOf,
  readMapFile,
  readMapLink,
  report,
  textOf,
  writeMapLink,
} from "../../public/scenes/editor/map-text.ts";
import { paint } from "../../public/scenes/editor/paint.ts";
import { editor } from "../../public/scenes/editor/strings.ts";
import { decoderOf } from "../../public/scenes/replay/decoder.ts";
import { readReplay } from "../../public/scenes/replay/file.ts";
import { Timeline } from "../../public/scenes/replay/timeline.ts";
import { Refusal, unpack } from "../../public/storage/packing.ts";
import { writeReplay } from "../../public/storage/replay-file.ts";
import { speak } from "../../public/strings/index.ts";
import { readLanguage } from "../../scripts/build/languages.js";
import { inGen, inRoot } from "../../scripts/lib/paths.js";
import { linkOf } from "../support/map-link.js";
import { seededRandom } from "../support/random.js";
import { sample } from "../support/samples.js";
import { recordFullMatch, recordMatch } from "./support/recordings.js";

speak("en", readLanguage("en"));

const LINK = sample("map-link-v1.txt", "utf8").trim();
const REPLAY = sample("replay-v1.bubblereplay");
const EMPTY = Array(13).fill(".".repeat(15));
const PLAIN = { maker: "", idea: ["", ""], classic: [], stage: null };

const refused = (reading, message) =>
  assert.rejects(reading, (error) => error instanceof Refusal && message.test(error.message));
const open = (bytes) => readReplay(new Blob([bytes]));
const painted = (stroke, rows = EMPTY) =>
  paint(rows, { glyph: "o", kind: "brush", mirror: "off", ...stroke });

function altered(change) {
  const file = JSON.parse(gunzipSync(REPLAY));
  change(file);
  return gzipSync(JSON.stringify(file));
}

test("a version 1 map link still opens", async () => {
  const { rows, ...headings } = fileOf(await readMapLink(LINK)).sheet;
  assert.deepEqual(headings, { name: "旋转码头", englishName: "Carousel Quay", theme: "factory" });
  assert.deepEqual([rows.length, rows[0], rows[3]], [13, "S..oooo.oooo..S", "oo>>>>>>>>>>voo"]);
});

test("a link opens from the middle of a chat message, and in full-width letters", async () => {
  const wide = LINK.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
  for (const pasted of [`来玩：${LINK}。`, ` (${LINK}). Have fun\r\n`, wide]) {
    assert.deepEqual(await readMapLink(pasted), await readMapLink(LINK));
  }
});

test("a link opens with words straight after it, and with a line break or an invisible character anywhere in it", async () => {
  const clean = await readMapLink(LINK);
  const broken = ["\n", "\r\n  ", "\u200b", "%0A"].flatMap((gap) =>
    [LINK.indexOf("#") + 2, 90, LINK.length - 1].map((at) => LINK.slice(0, at) + gap + LINK.slice(at)),
  );
  const followed = ["a", "ok", "lol", " have fun", "\nsee_you-there", "%20come%20on"].map(
    (words) => LINK + words,
  );
  for (const pasted of [...broken, ...followed, `${broken[1]} have fun`])
    assert.deepEqual(await readMapLink(pasted), clean, pasted);
});

test("any drawing comes back from its link as it was", async () => {
  const random = seededRandom("links");
  const draw = (length, from) =>
    Array.from({ length }, () => from[Math.floor(random() * from.length)]).join("");
  for (let round = 0; round < 20; round++) {
    const [name, englishName] = [draw(24, [..."泡湾🐳🦀:#"]), draw(24, "abc:#")];
    const sheet = { name, englishName, theme: "village", rows: EMPTY.map(() => draw(15, ".ox#H*^v<>Stwpu")) };
    const link = await writeMapLink(textOf({ ...PLAIN, sheet }), "");
    assert.deepEqual(fileOf(await readMapLink(link)).sheet, sheet);
  }
});

test("a link cut short anywhere is refused as such", async () => {
  for (
    let length = LINK.indexOf("=") + 1;
    length < LINK.length;
    length += length < 40 || length > LINK.length - 20 ? 1 : 11
  ) {
    await refused(readMapLink(LINK.slice(0, length)), /cut short/);
  }
});

test("a foreign, newer or oversized link says which it is", async () => {
  await refused(readMapLink("/?room=ABCD"), /not a Bubble Bay map link/);
  await refused(readMapLink("/#map=hello"), /not a Bubble Bay map link/);
  await refused(readMapLink(linkOf("Dear diary")), /holds no whole map/);
  await refused(readMapLink(LINK.replace("=1.", "=2.")), /newer version/);
  await refused(readMapLink(`/#map=1.${"A".repeat(100_000)}`), /Too large/);
  await refused(readMapLink(linkOf(Buffer.alloc(1 << 20, " "))), /Too large/);
});

test("every shipped map, raid and stage comes back unchanged from a file, one saved on Windows, and a link", async () => {
  for (const folder of ["maps", "raids", "stages"]) {
    for (const name of readdirSync(inRoot("assets", folder))) {
      const text = readFileSync(inRoot("assets", folder, name), "utf8").replaceAll("\r\n", "\n");
      for (const file of [text, `\ufeff${text.replaceAll("\n", " \r\n")}`])
        assert.equal(textOf(await readMapFile(new Blob([file]))), text);
      assert.equal(await readMapLink(await writeMapLink(text, "")), text);
    }
  }
});

test("a file of the greatest size fits in a link, though it hardly compresses", async () => {
  const random = seededRandom("large");
  let text = await readMapLink(LINK);
  const ideograph = () => String.fromCodePoint(0x4e00 + Math.floor(random() * 20_000));
  while (Buffer.byteLength(text) < 4096 - 80)
    text += `maker: ${Array.from({ length: 24 }, ideograph).join("")}\n`;
  assert.equal(await readMapLink(await writeMapLink(text, "")), text);
});

test("a Chinese keyboard's marks and invisible characters read as the clean map, and another encoding is named", async () => {
  const text = readFileSync(inRoot("assets/maps/factory7.txt"), "utf8").replace(/^idea:.*\n/m, "");
  const read = (content) => readMapFile(new Blob([content]));
  const typed = text.replace(/[.><]/g, (mark) => ({ ".": "。", ">": "》", "<": "《" })[mark]);
  assert.deepEqual(await read(typed.replace(/\n|#/g, "\u200b$&\u200d")), await read(text));
  const gbk = Buffer.from("name: \xb5\xd8\xcd\xbc\n", "latin1");
  for (const file of [gbk, Buffer.from(`\ufeff${text}`, "utf16le"), Buffer.from("name: a", "utf16le")])
    await refused(read(file), /UTF-8/);
});

test("a cut, foreign, newer or oversized map file says which it is", async () => {
  const text = await readMapLink(LINK);
  const read = (content) => readMapFile(new Blob([content]));
  await refused(read(text.slice(0, -20)), /Line 17, column 13: This row has 12 cells/);
  for (const foreign of ["", "Dear diary", '{"name": "bay"}', REPLAY, REPLAY.subarray(0, 500)])
    await refused(read(foreign), /^That is not a map file. A map is/);
  await refused(read(text.replace("version: 1", "version: 3")), /Unknown version 3/);
  await refused(read(text.padEnd(4097)), /Too large/);
});

test("a name cut in the middle of an emoji, or left blank, still makes a map", () => {
  const named = (name) =>
    report(textOf({ ...PLAIN, sheet: { name, englishName: " ", theme: "pirate", rows: EMPTY } })).sheet;
  assert.equal(named("🐳🐳".slice(0, 3)).name, "🐳");
  assert.deepEqual([named(" ").name, named(" ").englishName], ["My map", null]);
});

test("every problem that the rules can find in a map is worded", () => {
  const [problems] = readFileSync(inGen("types.d.ts"), "utf8").match(/type MapProblem =.*/);
  const codes = [...problems.matchAll(/"code": "([\w-]+)"/g)].map(([, code]) => `problem.${code}`);
  assert.deepEqual(
    codes.filter((code) => code !== "problem.stage").sort(),
    Object.keys(editor)
      .filter((key) => key.startsWith("problem."))
      .sort(),
  );
});

test("a mirrored belt turns round, except where it meets itself", () => {
  const rows = painted({
    glyph: ">",
    mirror: "both",
    path: [
      [5, 0],
      [7, 0],
    ],
  });
  assert.deepEqual([rows[0], rows[12].slice(0, 7)], [".....>>><<.....", ".....>>"]);
  assert.equal(painted({ glyph: "^", mirror: "turned", path: [[0, 0]] })[12], "..............v");
});

test("a fill stops at other tiles, a rectangle spans its corners, and a dragged spawn stays one", () => {
  const walled = painted({
    glyph: "#",
    kind: "rectangle",
    path: [
      [3, 12],
      [9, 9],
      [2, 0],
    ],
  });
  assert.deepEqual(painted({ kind: "fill", path: [[0, 5]] }, walled), Array(13).fill("oo##..........."));
  assert.equal(
    painted({
      glyph: "S",
      path: [
        [0, 0],
        [4, 0],
      ],
    })[0],
    "....S..........",
  );
});

test("a version 1 replay still plays to its result", async () => {
  const replay = await open(REPLAY);
  const decoder = decoderOf(replay);
  const { players } = JSON.parse(decoder.view(decoder.ticks()));
  assert.deepEqual(
    [replay.map.name, replay.result.outcome, decoder.ticks()],
    ["小区10", { kind: "won", team: 1 }, 1777],
  );
  assert.deepEqual(
    players.filter(({ state }) => state !== "dead").map(({ seat, x, y }) => [seat, x, y]),
    [
      [1, 11.515, 3.475],
      [4, 13.435, 2.185],
    ],
  );
});

test("a version 2 replay of eight still plays to its result", async () => {
  const replay = await open(sample("replay-v2.bubblereplay"));
  const decoder = decoderOf(replay);
  const { players } = JSON.parse(decoder.view(decoder.ticks()));
  const standing = new Set(players.filter(({ state }) => state !== "dead").map(({ team }) => team));
  assert.deepEqual(
    [replay.mode, players.length, [...standing]],
    ["four-pairs", 8, [replay.result.outcome.team]],
  );
});

async function viewsOf(name) {
  const decoder = decoderOf(await open(sample(`replay-v2-${name}.bubblereplay`)));
  return Array.from({ length: decoder.ticks() + 1 }, (_, position) => JSON.parse(decoder.view(position)));
}

test("a version 2 replay of a boss shows its monsters and the warnings of its strikes, up to the bell", async () => {
  const views = await viewsOf("boss");
  assert.equal(views[0].mode.monsters[0].species, "kraken");
  assert.ok(views.some(({ mode }) => mode.monsters.length > 1));
  assert.ok(views.some(({ mode }) => mode.warnings.length > 0));
  assert.equal(views.at(-1).remaining, 0);
});

test("a version 2 replay of a raid shows its darts, and ends with all six pearls on the winning side", async () => {
  const views = await viewsOf("raid");
  assert.ok(views.some(({ darts }) => darts.length > 0));
  assert.deepEqual(views.at(-1).mode.tally.flat(), [0, 6, 1, 0]);
});

test("a saved replay shows what the room's own messages show, from wherever it begins", async () => {
  const recording = recordMatch(seededRandom("saved"), { level: "hard", mode: "pairs" });
  // As after a reload and a skip: a first state that is not tick 0, and a gap.
  const [state, ...ticks] = recording.frames;
  const broken = [state.replace('"tick":0', '"tick":20'), ...ticks.slice(20, 40), ...ticks.slice(60, 200)];
  for (const frames of [recording.frames, broken]) {
    const saved = decoderOf(await readReplay(await writeReplay(replayOf({ ...recording, frames }))));
    const live = new ReplayDecoder(`[${frames}]`);
    for (let position = 0; position < frames.length; position += 7.5) {
      assert.equal(saved.view(position), live.view(position));
    }
  }
});

test("a match recorded whole has no gaps, and ends with its last frame", async () => {
  for (const replay of [
    await open(REPLAY),
    replayOf(recordMatch(seededRandom("whole"), { level: "hard" })),
  ]) {
    const timeline = new Timeline(replay);
    assert.deepEqual([timeline.gaps, timeline.end], [[], timeline.tickAt(Infinity)]);
  }
});

test("three whole minutes of six busy players fit in 200 KB", async (t) => {
  const file = await writeReplay(replayOf(recordFullMatch(seededRandom("full"))));
  t.diagnostic(`${file.size} bytes`);
  assert.ok(file.size <= 200_000);
  assert.equal((await readReplay(file)).frames.length, 5491);
});

test("a cut, foreign, newer or oversized replay says which it is", async () => {
  for (const length of [2, 20, REPLAY.length >> 1, REPLAY.length - 1]) {
    await refused(open(REPLAY.subarray(0, length)), /cut short/);
  }
  for (const foreign of [
    "",
    LINK,
    Buffer.alloc(2 << 20),
    gzipSync("a tarball"),
    gzipSync("null"),
    gzipSync('{"version":1}'),
  ]) {
    await refused(open(foreign), /not a Bubble Bay replay/);
  }
  await refused(open(altered((file) => Object.assign(file, { version: 3 }))), /newer version/);
  await refused(open(Buffer.concat([REPLAY, Buffer.alloc(1 << 20)])), /Too large/);
  await refused(open(gzipSync(Buffer.alloc((4 << 20) + 1, " "))), /Too large/);
});

test("unpacking stops at the limit, and so never meets the damage beyond it", async () => {
  const cut = gzipSync(Buffer.alloc(32 << 20)).subarray(0, -100);
  assert.equal(await unpack(cut, "gzip", 1 << 20), null);
});

test("a replay that unpacks but makes no sense is refused as damaged", async () => {
  const changes = [
    (file) => delete file.result,
    (file) => file.result.scores.pop(),
    (file) => file.roster.pop() && file.result.scores.pop(),
    (file) => file.frames.shift(),
    (file) => Object.assign(file, { frames: [] }),
    (file) => Object.assign(file, { seat: 9 }),
    (file) => Object.assign(file.map, { theme: "moon" }),
    (file) => Object.assign(file.roster[0], { colour: 8 }),
    (file) => Object.assign(file.roster[0], { team: 3 }),
    (file) => Object.assign(file.roster[0], { name: "W".repeat(1000) }),
    (file) => Object.assign(file.result.outcome, { team: 5 }),
    (file) => Object.assign(file.frames[9], { m: "north" }),
  ];
  for (const change of changes) await refused(open(altered(change)), /damaged/);
});
