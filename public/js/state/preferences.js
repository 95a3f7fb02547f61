// Changing the settings, key bindings included.

/** @import { Control, Keys, Settings } from "./settings.js" */

import { CONTROLS, DEFAULT_SETTINGS, KEYS_PER_CONTROL, languageOf, saveSettings } from "./settings.js";
import { getState, update } from "./store.js";

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  const settings = { ...getState().settings, ...changes };
  saveSettings(changes);
  update({ settings, language: languageOf(settings, navigator.languages) });
}

export function toggleMute() {
  changeSettings({ muted: !getState().settings.muted });
}

/**
 * Gives the next key pressed to this control.
 * @param {Control} control
 * @param {number} slot which of its keys to replace; one past the last adds a key
 */
export function startRebinding(control, slot) {
  update({ rebinding: { control, slot: Math.min(slot, KEYS_PER_CONTROL - 1) } });
}

export function cancelRebinding() {
  update({ rebinding: null });
}

/** @param {string | null} code null removes the key */
export function finishRebinding(code) {
  const { rebinding, settings } = getState();
  if (!rebinding) return;
  const keys = rebound(settings.keys, rebinding, code);
  if (CONTROLS.every((control) => keys[control].length > 0)) changeSettings({ keys });
  cancelRebinding();
}

export function resetKeys() {
  changeSettings({ keys: DEFAULT_SETTINGS.keys });
  cancelRebinding();
}

/**
 * A key that is in use trades places with the one it replaces.
 * @param {Keys} keys
 * @param {{control: Control, slot: number}} place
 * @param {string | null} code
 */
function rebound(keys, { control, slot }, code) {
  const replaced = keys[control][slot] ?? null;
  const result = { ...keys };
  for (const each of CONTROLS) {
    /** @type {(string | null)[]} */
    const list = keys[each].map((key) => (key === code ? replaced : key));
    if (each === control) list[slot] = code;
    result[each] = list.filter((key) => key !== null);
  }
  return result;
}
