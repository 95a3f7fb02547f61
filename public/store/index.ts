// All that the page knows, as plain data. Anything may read it. This folder must not know where any of it comes from.

export {
  canSkip,
  colourOf,
  hasBody,
  inviteLink,
  isHeard,
  isHost,
  isOwner,
  myMember,
  myPlayer,
  wornIn,
} from "./selectors.ts";
export { CONTROLS, KEYS_PER_CONTROL } from "./settings.ts";
export { getState, useStore, watch } from "./store.ts";
