// Questions that several scenes ask of the state. Each fits `useStore`.

/** @import { State } from "./state.js" */

/** @param {State} state */
export const myMember = ({ room, me }) => room?.members.find(({ id }) => id === me) ?? null;

/** @param {State} state */
export const isHost = ({ room, me }) => me !== null && room?.host === me;

/** Everyone seated is here and ready; for the host, starting says so. @param {State} state */
export const allReady = ({ room }) =>
  room?.members.every(({ id, seat, ready }) => seat === null || ready || id === room.host) ?? false;

/** The host may skip to the result once only bots are left. @param {State} state */
export function canSkip(state) {
  const { match, hud } = state;
  if (!isHost(state) || state.room?.state !== "playing" || !match || !hud) return false;
  const isHuman = (/** @type {number} */ seat) => match.roster.some((one) => one.seat === seat && !one.bot);
  return hud.players.every((player) => player.state === "dead" || !isHuman(player.seat));
}

/** The link that leads into this room; practice has none. @param {State} state */
export const inviteLink = ({ room, practice, inviteOrigin }) =>
  room && !practice ? `${inviteOrigin ?? location.origin}/?room=${room.code}` : null;
