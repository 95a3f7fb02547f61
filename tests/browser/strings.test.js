import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { entrantName, rollName, STRINGS, speak, t } from "../../public/strings/index.ts";
import { inGen, inRoot } from "../../scripts/lib/paths.js";

const CHINESE = /\p{Script=Han}/u;

const sources = readdirSync(inRoot("public"), { recursive: true })
  .filter((name) => /\.tsx?$/.test(name) && !name.startsWith("gen"))
  .map((name) => ({
    name: name.replaceAll("\\", "/"),
    text: readFileSync(inRoot("public", name), "utf8"),
  }));

/** The tables that late-loading features bring with them. */
const lateTables = await Promise.all(
  sources
    .filter(({ name }) => name.endsWith("/strings.ts"))
    .map(({ name }) => import(pathToFileURL(inRoot("public", name)))),
).then((modules) => modules.flatMap(Object.values).filter((exported) => typeof exported === "object"));
const wordings = [STRINGS, ...lateTables].flatMap(Object.entries);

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

test("every string has both languages, with the same blanks to fill", () => {
  const blanks = (text) => new Set(text.match(/\{\w+\}/g));
  for (const [key, [zh, en, ...rest]] of wordings) {
    assert.ok(zh?.trim() && en?.trim() && rest.length === 0, key);
    assert.deepEqual(blanks(zh), blanks(en), key);
    assert.ok(key === "other-language" || !CHINESE.test(en), `${key} is not translated`);
  }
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
    keys.filter((key) => !(key in STRINGS)),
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

test("no scene or widget has Chinese of its own, but for the language's name", () => {
  const wordy = sources.filter(
    ({ name, text }) =>
      /^(scenes(?!\/gallery)|ui)\/.*(?<!strings\.ts)$/.test(name) && CHINESE.test(text.replace('"中文"', "")),
  );
  assert.deepEqual(
    wordy.map(({ name }) => name),
    [],
  );
});

test("a value is filled in as plain text, whatever it looks like", () => {
  speak("en");
  assert.equal(t("chat.joined", { name: "$& {name}" }), "$& {name} joined");
});

test("a bot's name follows the language, and a person called bot-0 keeps theirs", () => {
  speak("zh");
  assert.equal(entrantName({ name: "bot-0", bot: "easy" }), "小浪花");
  speak("en");
  assert.equal(entrantName({ name: "bot-0", bot: "easy" }), "Splash");
  assert.equal(entrantName({ name: "bot-0", bot: null }), "bot-0");
});

test("a rival's name follows the language, and a person cannot pass for one", () => {
  const name = "rival:快腿|Quickfoot";
  speak("zh");
  assert.equal(entrantName({ name, bot: "easy" }), "快腿");
  speak("en");
  assert.deepEqual(
    [entrantName({ name, bot: "easy" }), entrantName({ name, bot: null })],
    ["Quickfoot", name],
  );
});

test("the dice roll only names that fit, and never the same twice running", (context) => {
  for (const language of ["zh", "en"]) {
    speak(language);
    for (let draw = 0; draw < 144; draw++) {
      const random = context.mock.method(Math, "random", () => draw / 144);
      const name = rollName("");
      assert.ok(name.length <= 12, name);
      assert.notEqual(rollName(name), name);
      random.mock.restore();
    }
  }
});
