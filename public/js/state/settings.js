// What is remembered between visits. Each field is read on its own, so one bad field spoils no other.

/** @import { Character, Level } from "../../gen/types.js" */

import { asRecord, readStored, writeStored } from "./storage.js";

/** @typedef {"zh" | "en"} Language */
/** @typedef {"up" | "down" | "left" | "right" | "bubble" | "item"} Control */
/** @typedef {Record<Control, string[]>} Keys `KeyboardEvent.code`s; "Control" and "Shift" mean either side */

/**
 * @typedef {object} Settings
 * @property {string} name
 * @property {Character} character
 * @property {Level} level of the bots in practice
 * @property {boolean} muted
 * @property {number} music 0 to 1
 * @property {number} effects 0 to 1
 * @property {Keys} keys
 * @property {Language | "auto"} language
 */

const STORAGE_KEY = "bubble-bay.settings";
const VERSION = 1;
/** In UTF-16 units. The rules for names are the server's; this only bounds what storage can put in the field. */
const LONGEST_NAME = 480;
export const KEYS_PER_CONTROL = 3;

/** @type {readonly Control[]} */
export const CONTROLS = ["up", "down", "left", "right", "bubble", "item"];

/** @type {Settings} */
export const DEFAULT_SETTINGS = {
  name: "",
  character: "baobao",
  level: "normal",
  muted: false,
  music: 0.7,
  effects: 0.8,
  keys: {
    up: ["ArrowUp", "KeyW"],
    down: ["ArrowDown", "KeyS"],
    left: ["ArrowLeft", "KeyA"],
    right: ["ArrowRight", "KeyD"],
    bubble: ["Space"],
    // E comes first because Ctrl+W closes the tab.
    item: ["KeyE", "Control", "Shift"],
  },
  language: "auto",
};

export const loadSettings = () => settingsFrom(readStored("localStorage", STORAGE_KEY));

/** Saves only what changed, over whatever another tab has saved. @param {Partial<Settings>} changes */
export function saveSettings(changes) {
  writeStored("localStorage", STORAGE_KEY, { version: VERSION, ...loadSettings(), ...changes });
}

/**
 * @param {Record<string, unknown>} stored
 * @returns {Settings}
 */
export function settingsFrom(stored) {
  if (stored.version !== VERSION) return DEFAULT_SETTINGS;
  const { name, character, level, muted, music, effects, keys, language } = stored;
  const usual = DEFAULT_SETTINGS;
  return {
    name: typeof name === "string" && name.length <= LONGEST_NAME ? name : usual.name,
    character: oneOf(character, ["baobao", "pirate"]) ?? usual.character,
    level: oneOf(level, ["easy", "normal", "hard"]) ?? usual.level,
    muted: oneOf(muted, [true, false]) ?? usual.muted,
    music: isVolume(music) ? music : usual.music,
    effects: isVolume(effects) ? effects : usual.effects,
    keys: keysFrom(asRecord(keys)) ?? usual.keys,
    language: oneOf(language, ["zh", "en"]) ?? usual.language,
  };
}

/**
 * @param {Settings} settings
 * @param {readonly string[]} preferred the browser's languages, best first
 * @returns {Language}
 */
export function languageOf({ language }, preferred) {
  if (language !== "auto") return language;
  return preferred
    .find((tag) => /^(zh|en)\b/i.test(tag))
    ?.toLowerCase()
    .startsWith("zh")
    ? "zh"
    : "en";
}

/**
 * @template const T
 * @param {unknown} value
 * @param {T[]} choices
 */
const oneOf = (value, choices) => choices.find((choice) => choice === value);

/**
 * @param {unknown} value
 * @returns {value is number}
 */
const isVolume = (value) => typeof value === "number" && value >= 0 && value <= 1;

/** Every control has a key, and no key has two controls. @param {Record<string, unknown>} stored */
function keysFrom(stored) {
  const lists = CONTROLS.map((control) => stored[control]);
  const codes = lists.flat();
  const sound =
    lists.every((list) => Array.isArray(list) && list.length > 0 && list.length <= KEYS_PER_CONTROL) &&
    codes.every((code) => typeof code === "string" && /^\w{1,32}$/.test(code)) &&
    new Set(codes).size === codes.length;
  if (!sound) return undefined;
  return /** @type {Keys} */ (Object.fromEntries(CONTROLS.map((control) => [control, stored[control]])));
}
