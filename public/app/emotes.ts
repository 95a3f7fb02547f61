import type { Emote } from "../gen/types.js";
import { isMuted } from "../store/selectors.ts";
import { getState, update } from "../store/store.ts";

const SHOWN_MS = 2500;

/** A member's new face takes the place of their last. */
export function showEmote(member: number, emote: Emote) {
  const name = getState().room?.members.find(({ id }) => id === member)?.name ?? "";
  if (isMuted(getState(), member, name)) return;
  const shown = { member, emote };
  update({ emotes: [...getState().emotes.filter((other) => other.member !== member), shown] });
  setTimeout(() => update({ emotes: getState().emotes.filter((other) => other !== shown) }), SHOWN_MS);
}
