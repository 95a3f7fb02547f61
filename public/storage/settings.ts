// The settings between visits. Each field is read on its own, so one bad field spoils no other.

import { characterIds, wearIds } from "../gen/catalogue.ts";
import { LANGUAGE_IDS } from "../store/language.ts";
import { MOST_PAD_MODELS, modelName, PAD_CONTROLS, type PadButtons } from "../store/pads.ts";
import {
  CONTROL_SIZES,
  CONTROLS,
  DEFAULT_SETTINGS,
  KEYS_PER_CONTROL,
  type Keys,
  LAYOUTS,
  LEVELS,
  PRACTICE_LEVELS,
  type Settings,
  STEPS_PER_LEVEL,
} from "../store/settings.ts";
import { SETTINGS_KEY } from "./language.ts";
import { asRecord, changeStored, readStored } from "./web.ts";

const VERSION = 1;
/** In UTF-16 units. The rules for names are the server's; this only bounds what storage can put in the field. */
const LONGEST_NAME = 480;

/** With their version, as a backup holds them. */
export const storedSettings = () => readStored("localStorage", SETTINGS_KEY);

export const loadSettings = () => settingsFrom(storedSettings());

/** Saves only what changed, over whatever another tab has saved. */
export function saveSettings(changes: Partial<Settings>) {
  changeStored("localStorage", SETTINGS_KEY, (stored) => ({
    version: VERSION,
    ...settingsFrom(stored),
    ...changes,
  }));
}

export function settingsFrom(stored: Record<string, unknown>): Settings {
  if (stored.version !== VERSION) return DEFAULT_SETTINGS;
  const { name, music, effects } = stored;
  const usual = DEFAULT_SETTINGS;
  const oneOf = <Field extends keyof Settings>(field: Field, choices: readonly Settings[Field][]) =>
    choices.find((choice) => choice === stored[field]) ?? usual[field];
  return {
    name: typeof name === "string" && name.length <= LONGEST_NAME ? name : usual.name,
    character: oneOf("character", [...characterIds, "random"]),
    level: oneOf("level", PRACTICE_LEVELS),
    form: oneOf("form", [...Array(LEVELS.length * STEPS_PER_LEVEL).keys()]),
    muted: oneOf("muted", [true, false]),
    music: isVolume(music) ? music : usual.music,
    effects: isVolume(effects) ? effects : usual.effects,
    keys: keysFrom(asRecord(stored.keys)) ?? usual.keys,
    layout: oneOf("layout", LAYOUTS),
    pads: Array.isArray(stored.pads) ? stored.pads.slice(-MOST_PAD_MODELS).flatMap(padFrom) : usual.pads,
    language: oneOf("language", LANGUAGE_IDS),
    guide: oneOf("guide", [true, false]),
    camera: oneOf("camera", [true, false]),
    hand: oneOf("hand", ["right", "left"]),
    controlSize: oneOf("controlSize", CONTROL_SIZES),
    wears: wearIds.filter((id) => Array.isArray(stored.wears) && stored.wears.includes(id)),
    buzz: oneOf("buzz", [true, false]),
  };
}

const isVolume = (value: unknown): value is number => typeof value === "number" && value >= 0 && value <= 1;

/** Every control has a button of its own. */
function padFrom(stored: unknown): Settings["pads"] {
  const { model, buttons } = asRecord(stored);
  const pairs = PAD_CONTROLS.map((control) => [control, asRecord(buttons)[control]]);
  const inputs = new Set(pairs.map(([, input]) => input));
  const isInput = (input: unknown) =>
    typeof input === "string" && /^(d-pad-(up|down|left|right)|button-\d{1,3}|axis-\d{1,3}[+-])$/.test(input);
  if (typeof model !== "string" || inputs.size < pairs.length || ![...inputs].every(isInput)) return [];
  return [{ model: modelName(model), buttons: Object.fromEntries(pairs) as PadButtons }];
}

/** Every control has a key, and no key has two controls. */
function keysFrom(stored: Record<string, unknown>) {
  const lists = CONTROLS.map((control) => stored[control]);
  const codes = lists.flat();
  const sound =
    lists.every((list) => Array.isArray(list) && list.length > 0 && list.length <= KEYS_PER_CONTROL) &&
    codes.every((code) => typeof code === "string" && /^\w{1,32}$/.test(code)) &&
    new Set(codes).size === codes.length;
  if (!sound) return undefined;
  return Object.fromEntries(CONTROLS.map((control) => [control, stored[control]])) as Keys;
}
