// What the player has chosen.

import type { CharacterPick, Level, Rules, Wear } from "../gen/types.js";
import type { Language } from "./language.ts";
import type { PadButtons } from "./pads.ts";

export type Control = "up" | "down" | "left" | "right" | "bubble" | "item";
/** `KeyboardEvent.code`s; "Control" and "Shift" mean either side */
export type Keys = Record<Control, string[]>;

export const LAYOUTS = ["qwerty", "azerty", "qwertz", "dvorak", "colemak"] as const;
export type Layout = (typeof LAYOUTS)[number];

export type Settings = {
  name: string;
  character: CharacterPick;
  /** Of the bots in practice. */
  level: Level | "auto";
  /** How the player has done at `auto`: a step up for each win, and one down for each loss. */
  form: number;
  muted: boolean;
  /** 0 to 1. */
  music: number;
  /** 0 to 1. */
  effects: number;
  keys: Keys;
  /** The keyboard's, once it has proved not to be the one that is usual in the browser's language. */
  layout: Layout | "auto";
  /** The buttons of each model of gamepad that has been rebound. */
  pads: { model: string; buttons: PadButtons }[];
  language: Language | "auto";
  /** The board shows where water will go. */
  guide: boolean;
  /** On a phone, the board is larger than the screen and follows the player. */
  camera: boolean;
  /** The hand that has the touch buttons; the other has the stick. */
  hand: "right" | "left";
  controlSize: (typeof CONTROL_SIZES)[number];
  buzz: boolean;
  wears: Wear[];
};

/** What the page opens rooms and practice with. */
export const USUAL_RULES: Rules = "party";

export const LEVELS: readonly Level[] = ["gentle", "easy", "normal", "hard"];

export const STEPS_PER_LEVEL = 2;

export const autoLevel = ({ form }: Settings) => LEVELS[Math.floor(form / STEPS_PER_LEVEL)];

/** What the lobby offers for practice. `auto` starts at the gentlest, and so takes its place. */
export const PRACTICE_LEVELS: readonly Settings["level"][] = ["auto", ...LEVELS.slice(1)];

export const CONTROL_SIZES = ["small", "medium", "large"] as const;

export const KEYS_PER_CONTROL = 3;

export const CONTROLS: readonly Control[] = ["up", "down", "left", "right", "bubble", "item"];

export const DEFAULT_SETTINGS: Settings = {
  name: "",
  character: "baobao",
  level: "auto",
  form: 0,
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
  layout: "auto",
  pads: [],
  language: "auto",
  guide: true,
  camera: true,
  hand: "right",
  controlSize: "medium",
  buzz: true,
  wears: [],
};
