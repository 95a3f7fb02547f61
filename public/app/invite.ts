// The room, the club or the cup that a link leads to: which it is, and whether it is still there.

import type { FoundCode } from "../gen/types.js";
import { findCupCode, findRoomCode } from "../gen/wasm/bubble_page.js";
import { api } from "../net/api.ts";
import { type Invite, login, page, update } from "../store/index.ts";
import { loadEssentials } from "./assets.ts";
import { askClub, namesClub } from "./clubs.ts";
import { namesCup, openCup, plainCupCode } from "./cups.ts";

/** On a slow line, the name field waits no longer than this to hear whether the room is there. */
const LOOK_UP_MS = 1200;

export const codeIn = (text: string): FoundCode => JSON.parse(findRoomCode(text));

/** What the address says of a room, a club or a cup, decoded. Empty if it says nothing. */
export function invitation() {
  const query = [...new URLSearchParams(location.search)].map((pair) => pair.join("=")).join("&");
  return /(room|club|cup)=./i.test(query.normalize("NFKC")) ? `/?${query}` : "";
}

export async function lookUpInvite() {
  const text = invitation();
  if (!text) return;
  const settle = (invite: Invite) => login.invite && !page.busy && update(login, { invite });
  if (namesCup(text)) return lookUpCup(text, settle);
  if (namesClub(text)) return lookUpClub(text, settle);
  // A link as the page writes it need not wait for the wasm. Whatever the server cannot find, the wasm reads.
  const plain = /^\/\?room=([A-Z\d]{6})$/.exec(text)?.[1];
  const timer = setTimeout(() => plain && settle({ kind: "open", code: plain }), LOOK_UP_MS);
  const invite =
    plain && (await isThere(plain)) ? { kind: "open" as const, code: plain } : await read(text, plain);
  clearTimeout(timer);
  settle(invite);
}

async function lookUpClub(code: string, settle: (invite: Invite) => unknown) {
  const timer = setTimeout(() => settle({ kind: "club", code }), LOOK_UP_MS);
  const { value, trouble } = await askClub(code, { type: "glance" });
  clearTimeout(timer);
  const badge = value?.reply.badge;
  settle(
    trouble === "club-not-found"
      ? { kind: "lost", trouble }
      : { kind: "club", code: badge?.code ?? code, badge },
  );
}

/** The result of one that is over shows at once, with no name asked. */
async function lookUpCup(text: string, settle: (invite: Invite) => unknown) {
  const code = plainCupCode(text) ?? (await loadEssentials().then(() => findCupCode(text)));
  if (!code) return settle({ kind: "lost", trouble: "cup-not-found" });
  const timer = setTimeout(() => settle({ kind: "cup", code }), LOOK_UP_MS);
  const { value: summary, trouble } = await api.cup(code);
  clearTimeout(timer);
  if (summary?.phase === "over" && login.invite && !page.busy) openCup(code);
  else settle(trouble === "cup-not-found" ? { kind: "lost", trouble } : { kind: "cup", code, summary });
}

/** With no answer it may well be, and the socket will say what is wrong. */
const isThere = async (code: string) => (await api.room(code)).trouble !== "room-not-found";

async function read(text: string, missing: string | undefined): Promise<Invite> {
  await loadEssentials();
  const found = codeIn(text);
  if (found.kind !== "code")
    return { kind: "broken", character: "character" in found ? found.character : undefined };
  const { code } = found;
  return { kind: code !== missing && (await isThere(code)) ? "open" : "closed", code };
}

export const learnInviteOrigin = () =>
  api.health().then(({ value }) => value && update(page, { inviteOrigin: value.inviteOrigin }));

export const declineInvite = () => update(login, { invite: null });

/** For an invite that leads nowhere: the name field leads into a new room instead. */
export const askForNewRoom = () => update(login, { invite: { kind: "new" } });
