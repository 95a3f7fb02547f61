import assert from "node:assert/strict";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { settingsFrom } from "../../public/storage/settings.ts";
import { languageOf } from "../../public/store/language.ts";
import { DEFAULT_SETTINGS } from "../../public/store/settings.ts";
import { closeDialog } from "../support/controls.js";
import { sample } from "../support/samples.js";
import { useGame } from "./support/game.js";
import { download } from "./support/shelves.js";
import { button, click, enter, nameField, shows } from "./support/steps.js";

/** As version 1 stored them. Every later version must go on reading this. */
const VERSION_1 = `{"version":1,"name":"小满","character":"pirate","level":"hard","muted":true,"music":0.25,
  "effects":1,"keys":{"up":["KeyI"],"down":["KeyK"],"left":["KeyJ"],"right":["KeyL"],"bubble":["Space","KeyF"],
  "item":["Shift"]},"language":"en"}`;
const { version: _, ...STORED } = JSON.parse(VERSION_1);
const SAMPLE = { ...DEFAULT_SETTINGS, ...STORED };

test("settings stored by version 1 are read", () => {
  assert.deepEqual(settingsFrom(JSON.parse(VERSION_1)), SAMPLE);
});

test("a gamepad's buttons and the keyboard's layout are read, and a bad gamepad spoils no other", () => {
  const { version, ...stored } = JSON.parse(sample("settings-v1-pads.json", "utf8"));
  assert.deepEqual(settingsFrom({ version, ...stored }), { ...DEFAULT_SETTINGS, ...stored });
  const [pad] = stored.pads;
  const bad = ["<b>", undefined, pad.buttons.item].map((bubble) => ({
    model: "x",
    buttons: { ...pad.buttons, bubble },
  }));
  assert.deepEqual(settingsFrom({ version, pads: [...bad, null, pad] }).pads, [pad]);
});

test("a bad field gets its default and spoils no other", () => {
  const badKeys = [{ up: [] }, { up: ["KeyK"] }, { up: "KeyI" }, { up: ["<b>"] }];
  const faults = [
    ...Object.keys(SAMPLE).flatMap((field) => [null, -1, 1.5, [], {}].map((value) => [field, value])),
    ...badKeys.map((keys) => ["keys", { ...SAMPLE.keys, ...keys }]),
  ];
  for (const [field, value] of faults) {
    const read = settingsFrom({ version: 1, ...SAMPLE, [field]: value });
    assert.deepEqual(read, { ...SAMPLE, [field]: DEFAULT_SETTINGS[field] });
  }
});

test("settings of an unknown version give the defaults", () => {
  assert.deepEqual(settingsFrom({ ...SAMPLE, version: 99 }), DEFAULT_SETTINGS);
});

test("the language is the setting, or else the browser's first that the game speaks", () => {
  assert.equal(languageOf({ language: "en" }, ["zh-CN"]), "en");
  assert.equal(languageOf({ language: "auto" }, ["ja", "zh-SG", "en"]), "zh");
  const byTag = {
    "zh-TW": "zh-Hant",
    "zh-hk": "zh-Hant",
    "zh-Hant-CN": "zh-Hant",
    "zh-Hans-HK": "zh",
    "ko-KR": "ko",
    kok: "en",
  };
  for (const [tag, language] of Object.entries(byTag))
    assert.equal(languageOf({ language: "auto" }, [tag]), language, tag);
  assert.equal(languageOf({ language: "auto" }, ["en-GB", "zh"]), "en");
  assert.equal(languageOf({ language: "auto" }, ["fr"]), "en");
});

const game = useGame();

test("stored settings take effect", async (t) => {
  const tab = await game.tab(t, { storage: { settings: VERSION_1 } });
  assert.equal(await tab.getByRole("textbox", { name: "Nickname" }).inputValue(), "小满");
  assert.equal(await tab.getAttribute("html", "lang"), "en");
});

test("damaged storage gives the defaults", async (t) => {
  const tab = await game.tab(t, { storage: { settings: VERSION_1.slice(0, 40) } });
  assert.equal(await nameField(tab).inputValue(), "");
  await enter(tab, "小满");
});

test("where storage is forbidden the game plays, says so once, and a backup has the settings", async (t) => {
  const forbid = () => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get }, indexedDB: { get } });
  };
  const tab = await game.owner(t, { silent: false, prepare: (tab) => tab.addInitScript(forbid) });
  await shows(tab, "设置和星星没能存下：浏览器不让本页存东西");
  await click(tab, "静音", "备份");
  const { settings } = JSON.parse(gunzipSync(await download(tab, button(tab, "保存备份"))));
  assert.deepEqual([settings.name, settings.muted], ["房东", true]);
  await closeDialog(tab);
  await click(tab, "静音");
  assert.equal(await tab.locator(".risk").count(), 0);
});
