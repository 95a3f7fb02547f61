// Questions that several scenes ask of the state.

import { modes, rules, slots } from "../gen/catalogue.ts";
import type { ChatLine, MemberView, RoomView, Settings, Slot, Wear } from "../gen/types.js";
import { DEFAULT_BUTTONS } from "./pads.ts";
import { page } from "./page.ts";
import { currentScene } from "./scene.ts";
import { user } from "./user.ts";
import { visit } from "./visit.ts";

export const myMember = () => visit.room?.members.find(({ id }) => id === visit.me) ?? null;

/** A team's colour, but where everyone is on one side they keep their seats'. */
export const colourOf = ({ settings }: RoomView, seat: number, team: number) =>
  modes[settings.mode].teams === 1 ? seat : team;

/** A later server may name things that this page does not know. */
export const wornIn = (slot: Slot, wears: readonly Wear[] = []) => wears.find((id) => slots[id] === slot);

/** Its matches are counted together. */
export const isSeries = ({ options, playlist, mode }: Settings) =>
  playlist !== undefined || (options.wins > 0 && modes[mode].teams > 1);

export const isOwner = () => visit.me !== null && visit.room?.owner === visit.me;

/** An owner whom someone stands in for is the host again by acting, and so keeps the host's controls. */
export const isHost = () => isOwner() || (visit.me !== null && visit.room?.host === visit.me);

export function canSkip() {
  const { room, match } = visit;
  return (
    room?.canSkip === true && (isHost() || (rules[room.settings.rules].sharesSeats && match?.seat !== null))
  );
}

/** A phone has nothing for a second player to hold, until a gamepad is plugged in. */
export const isSofaOffered = () => page.device !== "touch" || page.pads.length > 0 || visit.sofa.length > 0;

export const siteOrigin = () => page.inviteOrigin ?? location.origin;

export const clubLink = (code: string) => `${siteOrigin()}/?club=${code}`;

export const cupLink = (code: string) => `${siteOrigin()}/?cup=${code}`;

/** The link that leads into this room, which for a club's or a cup's is theirs. Practice has none. */
export function inviteLink() {
  const { room, practice } = visit;
  if (!room || practice) return null;
  if (room.cup) return cupLink(room.cup.code);
  return room.club ? clubLink(room.club.code) : `${siteOrigin()}/?room=${room.code}`;
}

/** What stays open behind a visit, and shows when it ends. */
export const activityBehind = () => (visit.playtest === "editor" ? "editor" : null);

/** The scene is a board that the controls play on. */
export const isOnBoard = () => currentScene() === "match" || currentScene() === "lesson";

/** My own row of the match's panel. */
export const myPlayer = () => visit.match?.hud.players.find(({ seat }) => seat === visit.match?.seat);

/** I am out of the match for good, even if as a ghost. */
export const isOut = () => myPlayer()?.state === "dead" && myPlayer()?.returns === undefined;

/** I am in the match, if only as a ghost, or on my way back. */
export function hasBody() {
  const me = myPlayer();
  return (
    visit.match?.seat !== null && (me?.state !== "dead" || me.ghost !== undefined || me.returns !== undefined)
  );
}

/** The controls move somebody now, and so do not work the menus. */
export function isSteering() {
  if (page.inDialog) return false;
  if (currentScene() !== "match") return currentScene() === "lesson";
  return hasBody() && !isCutaway();
}

/** The board shows something that a key skips: the last pop in slow motion, or the kill cam. */
export const isCutaway = () => Boolean(visit.match?.slowMotion || visit.match?.killCam);

export const buttonsOf = (model: string) =>
  user.settings.pads.find((pad) => pad.model === model)?.buttons ?? DEFAULT_BUTTONS;

export type Speaker = Pick<MemberView, "id" | "name" | "person">;

/** Nobody is muted to themself, whoever else has had their name. */
export function isMuted({ id, name, person }: Speaker) {
  const { persons, names, earlier } = user.muted;
  return (
    id !== visit.me && (earlier.includes(name) || (person ? persons.includes(person) : names.includes(name)))
  );
}

export const isHeard = (line: ChatLine) => line.kind !== "said" || !isMuted({ ...line, id: line.member });
