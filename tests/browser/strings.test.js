import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { LANGUAGE_IDS } from "../../public/store/language.ts";
import { agreeing } from "../../public/strings/grammar.ts";
import { entrantName, mapName, rollName, speak, t } from "../../public/strings/index.ts";
import { chineseTables, faultsOf, readLanguage } from "../../scripts/build/languages.js";
import { inGen, inRoot } from "../../scripts/lib/paths.js";
import { SHIPPED_WORDS } from "../support/shipped-words.js";

const CHINESE = /\p{Script=Han}/u;

const sources = readdirSync(inRoot("public"), { recursive: true })
  .filter((name) => /\.tsx?$/.test(name) && !name.startsWith("gen"))
  .map((name) => ({
    name: name.replaceAll("\\", "/"),
    text: readFileSync(inRoot("public", name), "utf8"),
  }));

const wordings = Object.values(await chineseTables()).flatMap(Object.entries);
const speakIn = (language) => speak(language, language === "zh" ? {} : readLanguage(language));

/** The quoted words of a type that the build generates from Rust; with `tag`, only that field's. */
function wordsOfType(type, tag) {
  const types = readFileSync(inGen("types.d.ts"), "utf8").replace(/\/\*.*?\*\//gs, "");
  const [, body] = types.match(new RegExp(`type ${type} =(.*?)(?:\\nexport |$)`, "s"));
  const words = [...body.matchAll(new RegExp(`${tag ? `${tag}"?: ` : ""}"([a-z-]+)"`, "g"))].map(
    ([, word]) => word,
  );
  assert.ok(words.length > 1, `${type} was not read`);
  return words;
}

test("the build refuses a missing or stray key, a blank that differs, and forms that do not fit", async () => {
  const source = { room: { hello: "{name}好", cells: "{count} 格" } };
  const whole = { hello: "Hello, {name}", cells: "{count} {count:cell|cells}" };
  assert.deepEqual(await faultsOf("en", source, { room: whole }), []);
  const spoilt = [
    [{ room: { cells: whole.cells } }, /"hello" of "room" is missing/],
    [{ room: { ...whole, hello: " " } }, /"hello" of "room" is missing/],
    [{ room: { ...whole, bye: "Bye" } }, /"bye" of "room" is not in the tables/],
    [{ room: whole, hall: { hello: "Hello" } }, /"hello" of "hall" is not in the tables/],
    [{ room: { ...whole, hello: "Hello, {who}" } }, /has the blanks \[\{who\}\]/],
    [{ room: { ...whole, cells: "{count} {size:cell|cells}" } }, /gets no value/],
    [{ room: { ...whole, cells: "{count} {count:cells}" } }, /needs 2 forms/],
  ];
  for (const [translation, fault] of spoilt)
    assert.match((await faultsOf("en", source, translation)).join(), fault);
});

test("every shipped map, stage and lesson is translated into the languages that its file lacks", async () => {
  const source = { content: Object.fromEntries(SHIPPED_WORDS.map((text) => [text, text])) };
  for (const language of LANGUAGE_IDS.filter((id) => id !== "zh" && id !== "en"))
    assert.deepEqual(await faultsOf(language, source, { content: readLanguage(language).content }), []);
});

test("English and Korean have no Chinese left in them", () => {
  const texts = ["en", "ko"].flatMap((language) =>
    Object.values(readLanguage(language)).flatMap(Object.values),
  );
  assert.deepEqual(
    texts.filter((text) => CHINESE.test(text)),
    [],
  );
});

test("an English noun agrees with its count, and no wording has a count before a fixed plural", () => {
  speakIn("en");
  assert.deepEqual(
    [0, 1, 2].map((count) => t("tally.points", { count })),
    ["0 points", "1 point", "2 points"],
  );
  const texts = Object.values(readLanguage("en")).flatMap(Object.values);
  const fixed =
    /\{(count|amount|found|target|most|limit|minutes|seconds|days)\} (?!is\b|has\b|ms\b)[a-z]+s\b/;
  assert.deepEqual(
    texts.filter((text) => fixed.test(text)),
    [],
  );
});

test("a Korean particle agrees with the word before it, and has both forms after a word that cannot be read", () => {
  const after = (words, forms) => words.map((word) => agreeing("ko", word, forms));
  assert.deepEqual(after(["펭귄", "고래", "‘내 맵’", "1-3", "2-4", "해달!"], ["을", "를"]), [
    ..."을를을을를을",
  ]);
  assert.deepEqual(after(["펭귄", "해달", "고래", "7", "10"], ["으로", "로"]), [
    "으로",
    "로",
    "로",
    "로",
    "으로",
  ]);
  assert.deepEqual(after(["Otter", "小明", "🐳", ""], ["이", "가"]), Array(4).fill("이(가)"));
  speakIn("ko");
  assert.equal(t("refusal.team-full", { team: "빨강 팀", limit: 3 }).slice(0, 5), "빨강 팀은");
});

test("a shipped map's name follows the language, and a player's own stays as it was written", () => {
  const names = [
    ["海盗14", "Pirate 14"],
    ["环线77", "Loop 77"],
    ["旋转码头", "Carousel Quay"],
    ["花园", null],
    ["눈밭", "Snowfield"],
  ];
  const namesIn = (language) => {
    speakIn(language);
    return names.map(([name, englishName]) => mapName({ name, englishName }));
  };
  assert.deepEqual(namesIn("ko"), ["해적14", "순환선77", "Carousel Quay", "花园", "눈밭"]);
  assert.deepEqual(namesIn("zh-Hant"), ["海盜14", "環線77", "旋转码头", "花园", "눈밭"]);
  assert.deepEqual(namesIn("en"), ["Pirate 14", "Loop 77", "Carousel Quay", "花园", "Snowfield"]);
});

test("every code that the server can send is worded", () => {
  const keys = [
    ...wordsOfType("ErrorCode").map((code) => `error.${code}`),
    ...wordsOfType("ChatLine", "kind").map((kind) => `chat.${kind}`),
    ...wordsOfType("Watching").map((why) => `watching.${why}`),
    ...wordsOfType("Mode").map((mode) => `mode.${mode}`),
    ...wordsOfType("Level").map((level) => `level.${level}`),
    ...wordsOfType("Character").flatMap((id) => [`character.${id}`, `role.${id}`]),
    ...wordsOfType("Item").flatMap((item) => [`item.${item}`, `effect.${item}`]),
    ...Array.from({ length: 12 }, (_, number) => `bot-${number}`),
  ];
  assert.deepEqual(
    keys.filter((key) => !t.has(key)),
    [],
  );
});

test("every reason for which a match or a stage can end is worded", () => {
  const known = new Set(wordings.map(([key]) => key));
  assert.deepEqual(
    wordsOfType("Reason").filter(
      (reason) => !known.has(`reason.${reason}`) && !known.has(`ending.${reason}`),
    ),
    [],
  );
});

test("every key that the page asks for is in a table", () => {
  const known = new Set(wordings.map(([key]) => key));
  const asked = sources.flatMap(({ text }) => [...text.matchAll(/\bt\("([^"]+)"/g)].map(([, key]) => key));
  assert.ok(asked.length > 100);
  assert.deepEqual(
    asked.filter((key) => !known.has(key)),
    [],
  );
});

test("no scene or widget has Chinese of its own", () => {
  const wordy = sources.filter(
    ({ name, text }) => /^(scenes(?!\/gallery)|ui)\/.*(?<!strings\.ts)$/.test(name) && CHINESE.test(text),
  );
  assert.deepEqual(
    wordy.map(({ name }) => name),
    [],
  );
});

test("a value is filled in as plain text, whatever it looks like", () => {
  speakIn("en");
  assert.equal(t("chat.joined", { name: "$& {name}" }), "$& {name} joined");
});

test("a bot's name follows the language, and a person called bot-0 keeps theirs", () => {
  speakIn("zh");
  assert.equal(entrantName({ name: "bot-0", bot: "easy" }), "小浪花");
  speakIn("en");
  assert.equal(entrantName({ name: "bot-0", bot: "easy" }), "Splash");
  assert.equal(entrantName({ name: "bot-0", bot: null }), "bot-0");
});

test("a rival's name follows the language, and a person cannot pass for one", () => {
  const name = "rival:快腿|Quickfoot";
  speakIn("zh");
  assert.equal(entrantName({ name, bot: "easy" }), "快腿");
  speakIn("en");
  assert.deepEqual(
    [entrantName({ name, bot: "easy" }), entrantName({ name, bot: null })],
    ["Quickfoot", name],
  );
});

test("the dice roll only names that fit, and never the same twice running", (context) => {
  for (const language of LANGUAGE_IDS) {
    speakIn(language);
    for (let draw = 0; draw < 144; draw++) {
      const random = context.mock.method(Math, "random", () => draw / 144);
      const name = rollName("");
      assert.ok(name.length <= 12, name);
      assert.notEqual(rollName(name), name);
      random.mock.restore();
    }
  }
});
