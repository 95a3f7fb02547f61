// Opening and closing the editor and the replay viewer.

import type { Handover } from "../store/state.ts";
import { getState, update } from "../store/store.ts";
import { hasSharedMap } from "./address.ts";
import { stayOnResult } from "./result.ts";

export function openEditor(handover: Handover | null = null) {
  update({ tool: "editor", handover });
}

export function openReplay(handover: Handover | null = null) {
  stayOnResult();
  update({ tool: "replay", handover });
}

/** Leaves the editor or the replay for where it was opened. */
export function closeTool() {
  update({ tool: null, handover: null });
}

/** What the tool was asked to open, once. */
export function takeHandover() {
  const { handover } = getState();
  update({ handover: null });
  // Left there, a map link would take the place of the player's changes at each reload.
  if (hasSharedMap()) history.replaceState(history.state, "", location.pathname + location.search);
  return handover;
}

/** Opens the map in the address, if there is one and the player is free to look at it. */
export function openSharedMap() {
  const { named, inside } = getState();
  if (hasSharedMap() && named && !inside) openEditor(location.hash);
}
