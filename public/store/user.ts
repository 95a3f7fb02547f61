// What the browser keeps of its player between visits, and the changing of their keys.

import type { ClubBadge } from "../gen/types.js";
import type { PadControl } from "./pads.ts";
import { NO_PROGRESS } from "./progress.ts";
import { reactive } from "./reactive.ts";
import { type Control, DEFAULT_SETTINGS } from "./settings.ts";

/** What came of the last key given to the settings. `other` is the control that had it, and `instead` the key that it got. */
type Rebound =
  | { kind: "unbindable"; code: string }
  | { kind: "last-key"; other: Control }
  | { kind: "moved"; code: string; other: Control; instead?: string };

/** Those whose chat and emotes I do not want. */
export type Muted = {
  persons: string[];
  /** Of programs that send no key. */
  names: string[];
  /** Names that were muted before there were persons. Each passes to the next who is met under it. */
  earlier: string[];
};

class UserState {
  settings = DEFAULT_SETTINGS;
  progress = NO_PROGRESS;
  muted: Muted = { persons: [], names: [], earlier: [] };
  clubs: ClubBadge[] = [];
  /** The binding that the next key goes to, or the next button of a gamepad of that model. */
  rebinding: { control: Control; slot: number } | { control: PadControl; model: string } | null = null;
  rebound: Rebound | null = null;
}

export const user = reactive(new UserState());
