// Asking things of a club, and the list of the player's clubs. What a club's page does is in scenes/club.

import { CLUB_REPLAY_BYTES } from "../gen/catalogue.ts";
import type { ClubBadge, ClubReply, ClubRequest, Entrant, RoomSummary } from "../gen/types.js";
import { type Answer, api } from "../net/api.ts";
import { CLUBS_KEY, storeClubs, storedClubs, withClub, withoutClub } from "../storage/clubs.ts";
import { credentials } from "../storage/identity.ts";
import { toBase64 } from "../storage/packing.ts";
import { page, update, user, visit, watch } from "../store/index.ts";
import { asPerson } from "./person.ts";

/** Any other request is answered with the club as it then is. */
type Replies = {
  glance: "glance";
  screen: "screen";
  open: "club" | "glance";
  play: "room" | "glance";
  history: "history";
  member: "member";
  replay: "replay";
  "keep-replay": "done";
  leave: "done";
  delete: "done";
};

export type ClubAnswer<Type extends ClubRequest["type"]> = Answer<{
  reply: ClubReply & { type: Type extends keyof Replies ? Replies[Type] : "club" };
  room: RoomSummary | null;
}>;

/** Before each try at handing in a replay, since the room's result has to reach the club first. */
const REPLAY_WAITS_MS = [1500, 2000, 5000];
/** So many of a match's players hand it in, in case one has gone. */
const REPLAY_SENDERS = 2;

/** @param club its code as it was typed, or a link with it. Founding has none. */
export async function askClub<Type extends ClubRequest["type"]>(
  club: string | null,
  request: ClubRequest & { type: Type },
) {
  const { name, character: pick } = user.settings;
  const character = pick === "random" ? undefined : pick;
  const call = () => api.club({ ...credentials(), name, character, club: club ?? undefined, request });
  return (await asPerson(call)) as ClubAnswer<Type>;
}

/** A site's own name may end in ".club". */
export const namesClub = (text: string) => /club=.|\/club\/./i.test(text.normalize("NFKC"));

/** As a word of the text, or as all of it with gaps. The server says whether it is one. */
export function hasClubCode(typed: string) {
  const text = typed.normalize("NFKC");
  return [...text.split(/[^a-z\d]/i), text.replace(/[\s-]/g, "")].some((word) => /^[a-z\d]{14}$/i.test(word));
}

/** Shows a club's page, which joins it. From a room, it shows once that is left. */
export const openClub = (code: string) => update(page, { club: code });

export function changeClubs(clubs: ClubBadge[]) {
  if (JSON.stringify(clubs) !== JSON.stringify(storedClubs())) storeClubs(clubs);
  if (JSON.stringify(clubs) !== JSON.stringify(user.clubs)) user.clubs = clubs;
}

export const rememberClub = (badge: ClubBadge) => changeClubs(withClub(storedClubs(), badge));

export const forgetClub = (code: string) => changeClubs(withoutClub(storedClubs(), code));

export function followClubs() {
  changeClubs(storedClubs());
  // Another tab may change it.
  addEventListener("storage", ({ key }) => key === CLUBS_KEY && changeClubs(storedClubs()));
  // A club stands behind its room, and no longer behind one that it has lost.
  watch(
    () =>
      visit.room && !visit.practice && !visit.room.cup ? JSON.stringify(visit.room.club ?? null) : undefined,
    (text) => {
      if (text === undefined) return;
      const badge: ClubBadge | null = JSON.parse(text);
      page.club = badge?.code ?? null;
      if (badge) rememberClub(badge);
    },
  );
}

/**
 * Call it as a match ends. It gives the way to hand that match's replay to the club, if this player is one of those who do.
 */
export function replaySender(number: number, roster: Entrant[]) {
  const { room, me } = visit;
  const people = roster
    .map(({ member }) => member)
    .filter((id) => room?.members.some((it) => it.id === id && it.person && !it.guest));
  if (!room?.club || !people.slice(0, REPLAY_SENDERS).includes(me)) return null;
  const [{ code }, id] = [room.club, `${room.code}/${number}`];
  return async (bytes: Uint8Array<ArrayBuffer>) => {
    const file = toBase64(bytes);
    if (file.length > CLUB_REPLAY_BYTES) return;
    for (const wait of REPLAY_WAITS_MS) {
      await new Promise((resolve) => setTimeout(resolve, wait));
      if ((await askClub(code, { type: "keep-replay", id, file })).trouble !== "not-found") return;
    }
  };
}
