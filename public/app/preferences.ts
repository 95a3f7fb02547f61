// Changing the settings, key bindings included.

import { isBindable } from "../input/index.ts";
import { loadSettings, saveSettings } from "../storage/settings.ts";
import { buttonsOf, MOST_PAD_MODELS, PAD_CONTROLS, type PadControl, update, user } from "../store/index.ts";
import type { Control, Keys, Settings } from "../store/settings.ts";
import { CONTROLS, DEFAULT_SETTINGS, KEYS_PER_CONTROL } from "../store/settings.ts";

export function restoreSettings() {
  user.settings = loadSettings();
}

export function changeSettings(changes: Partial<Settings>) {
  saveSettings(changes);
  user.settings = { ...user.settings, ...changes };
}

export function toggleMute() {
  changeSettings({ muted: !user.settings.muted });
}

/**
 * Gives the next key pressed to this control.
 * @param slot which of its keys to replace; one past the last adds a key
 */
export function startRebinding(control: Control, slot: number) {
  update(user, { rebinding: { control, slot: Math.min(slot, KEYS_PER_CONTROL - 1) }, rebound: null });
}

/** Gives the next button pressed on a gamepad of this model to this control. */
export function startRebindingPad(control: PadControl, model: string) {
  update(user, { rebinding: { control, model }, rebound: null });
}

export function cancelRebinding() {
  update(user, { rebinding: null, rebound: null });
}

/** @param code null removes the key */
export function bindKey(code: string | null) {
  const { rebinding, settings } = user;
  if (!rebinding || "model" in rebinding) return;
  // It goes on listening, for a key that will do.
  if (code !== null && !isBindable(code)) return update(user, { rebound: { kind: "unbindable", code } });
  const keys = rebound(settings.keys, rebinding, code);
  const bare = CONTROLS.find((control) => keys[control].length === 0);
  if (bare) return update(user, { rebinding: null, rebound: { kind: "last-key", other: bare } });
  const other = CONTROLS.find(
    (each) => each !== rebinding.control && settings.keys[each].some((key) => key === code),
  );
  const instead = settings.keys[rebinding.control].at(rebinding.slot);
  changeSettings({ keys });
  update(user, { rebinding: null, rebound: other && code ? { kind: "moved", code, other, instead } : null });
}

/** A button that is in use trades places with the one it replaces. */
export function bindButton(input: string) {
  const { rebinding, settings } = user;
  if (!rebinding || !("model" in rebinding)) return;
  const { control, model } = rebinding;
  const buttons = { ...buttonsOf(model) };
  const other = PAD_CONTROLS.find((each) => buttons[each] === input);
  if (other) buttons[other] = buttons[control];
  buttons[control] = input;
  const others = settings.pads.filter((pad) => pad.model !== model);
  changeSettings({ pads: [...others, { model, buttons }].slice(-MOST_PAD_MODELS) });
  cancelRebinding();
}

export function resetButtons(model: string) {
  changeSettings({ pads: user.settings.pads.filter((pad) => pad.model !== model) });
  cancelRebinding();
}

export function resetKeys() {
  changeSettings({ keys: DEFAULT_SETTINGS.keys });
  cancelRebinding();
}

/** A key that is in use trades places with the one it replaces. */
function rebound(keys: Keys, { control, slot }: { control: Control; slot: number }, code: string | null) {
  const replaced = keys[control][slot] ?? null;
  const result = { ...keys };
  for (const each of CONTROLS) {
    const list: (string | null)[] = keys[each].map((key) => (key === code ? replaced : key));
    if (each === control) list[slot] = code;
    result[each] = list.filter((key) => key !== null);
  }
  return result;
}
