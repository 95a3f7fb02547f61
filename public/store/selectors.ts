// Questions that several scenes ask of the state. Each fits `useStore`.

import { modes, rules, slots } from "../gen/catalogue.ts";
import type { ChatLine, RoomView, Slot, Wear } from "../gen/types.js";
import type { State } from "./state.ts";

export const myMember = ({ room, me }: State) => room?.members.find(({ id }) => id === me) ?? null;

/** A team's colour, but where everyone is on one side they keep their seats'. */
export const colourOf = ({ settings }: RoomView, seat: number, team: number) =>
  modes[settings.mode].teams === 1 ? seat : team;

/** A later server may name things that this page does not know. */
export const wornIn = (slot: Slot, wears: readonly Wear[] = []) => wears.find((id) => slots[id] === slot);

export const isOwner = ({ room, me }: State) => me !== null && room?.owner === me;

/** An owner whom someone stands in for is the host again by acting, and so keeps the host's controls. */
export const isHost = (state: State) =>
  isOwner(state) || (state.me !== null && state.room?.host === state.me);

export function canSkip(state: State) {
  const { room, match } = state;
  return (
    room?.canSkip === true &&
    (isHost(state) || (rules[room.settings.rules].sharesSeats && match?.seat !== null))
  );
}

/** The seats in the match of the others who play at this screen. */
export const sofaSeats = ({ match, sofa }: State) =>
  match?.roster.flatMap(({ seat, member }) =>
    sofa.some((guest) => member !== null && guest.member === member) ? [seat] : [],
  ) ?? [];

/** The link that leads into this room; practice has none. */
export const inviteLink = ({ room, practice, inviteOrigin }: State) =>
  room && !practice ? `${inviteOrigin ?? location.origin}/?room=${room.code}` : null;

/** The scene is a board that the controls play on. */
export const isOnBoard = ({ scene }: State) => scene === "match" || scene === "lesson";

/** My own row of the match's panel. */
export const myPlayer = ({ hud, match }: State) => hud?.players.find(({ seat }) => seat === match?.seat);

/** I am in the match, if only as a ghost, or on my way back. */
export function hasBody(state: State) {
  const me = myPlayer(state);
  return (
    state.match?.seat !== null && (me?.state !== "dead" || me.ghost !== undefined || me.returns !== undefined)
  );
}

/** The controls move somebody now, and so do not work the menus. */
export function isSteering(state: State) {
  if (state.inDialog) return false;
  if (state.scene !== "match") return state.scene === "lesson";
  return hasBody(state) && !state.lookBack;
}

/** Nobody is muted to themself, whoever else has had their name. */
export const isMuted = ({ muted, me }: State, member: number, name: string) =>
  member !== me && muted.includes(name);

export const isHeard = (state: State, line: ChatLine) =>
  line.kind !== "said" || !isMuted(state, line.member, line.name);
