// Questions that several scenes ask of the state. Each fits `useStore`.

import type { State } from "./state.ts";

export const myMember = ({ room, me }: State) => room?.members.find(({ id }) => id === me) ?? null;

export const isHost = ({ room, me }: State) => me !== null && room?.host === me;

/** Everyone seated is here and ready; for the host, starting says so. */
export const allReady = ({ room }: State) =>
  room?.members.every(({ id, seat, ready }) => seat === null || ready || id === room.host) ?? false;

/** The host may skip to the result once only bots are left. */
export function canSkip(state: State) {
  const { match, hud } = state;
  if (!isHost(state) || state.room?.state !== "playing" || !match || !hud) return false;
  const isHuman = (seat: number) => match.roster.some((one) => one.seat === seat && !one.bot);
  return hud.players.every((player) => player.state === "dead" || !isHuman(player.seat));
}

/** The link that leads into this room; practice has none. */
export const inviteLink = ({ room, practice, inviteOrigin }: State) =>
  room && !practice ? `${inviteOrigin ?? location.origin}/?room=${room.code}` : null;
