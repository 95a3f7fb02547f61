// What the page knows of the club that is open, and keeping that up to date.

import { batch } from "@preact/signals";
import { askClub, askForAnotherName, type ClubAnswer, forgetClub, rememberClub } from "../../app/index.ts";
import type { ClubBadge, ClubRequest, ClubRole, ClubView, RoomSummary } from "../../gen/types.js";
import { clubId } from "../../storage/clubs.ts";
import { page, reactive, type Trouble, update, user } from "../../store/index.ts";

/** Each look costs the host four requests. */
const LOOK_MS = 15_000;
/** A page that nobody has touched for this long stops looking, until somebody does. */
const IDLE_MS = 600_000;

export type Tab = "tables" | "members" | "matches" | "shelf";

class ClubState {
  /** What the rest is about. It outlasts the scene, so a return from a room or a replay shows something at once. */
  code: string | null = null;
  /** Only a member has it. */
  view: ClubView | null = null;
  room: RoomSummary | null = null;
  /** For anybody else. */
  door: { badge: ClubBadge; role: ClubRole | null } | null = null;
  /** Why the last look failed. */
  trouble: Trouble | null = null;
  tab: Tab = "tables";
}

export const club = reactive(new ClubState());

export const roleOf = ({ members }: ClubView, who: string) =>
  members.find(({ person }) => person === who)?.role;

export const isKeeper = (view: ClubView) => ["keeper", "founder"].includes(roleOf(view, view.me) ?? "");

const isIn = (role: ClubRole | null) => role !== null && role !== "waiting" && role !== "removed";

export const membersOf = ({ members }: ClubView) => members.filter(({ role }) => isIn(role));

/** Requests are numbered, since answers may overtake each other. */
let [asked, shown] = [0, 0];

type Change = Exclude<
  ClubRequest["type"],
  "found" | "screen" | "play" | "history" | "member" | "replay" | "keep-replay" | "leave" | "delete"
>;

/** Asks what is answered with the club or a glance at it, and shows that. Gives what went wrong, if anything did. */
export async function tell(request: ClubRequest & { type: Change }): Promise<Trouble | null> {
  const [{ code }, number] = [club, ++asked];
  const { value, trouble } = await askClub(code, request);
  if (!code || number < shown || page.club !== club.code) return trouble ?? null;
  if (trouble === "club-not-found") {
    update(club, { view: null, door: null, trouble });
    forgetClub(code);
  }
  if (!value) return trouble;
  shown = number;
  return show(value) ? null : tell({ type: "open" });
}

/** Says whether that was all there is to know. */
function show({ reply, room }: NonNullable<ClubAnswer<"open">["value"]>) {
  const { view } = club;
  const { badge } = reply;
  return batch(() => {
    update(club, { code: badge.code, room, trouble: null });
    page.club = badge.code;
    if (reply.type === "club" || reply.role === "waiting") rememberClub(badge);
    if (reply.type === "club") update(club, { view: reply, door: null });
    else if (!isIn(reply.role)) update(club, { view: null, door: reply });
    else {
      const known = view && [view.badge, view.matches, roleOf(view, view.me), view.cups[0]];
      return JSON.stringify(known) === JSON.stringify([badge, reply.matches, reply.role, reply.cup]);
    }
    return true;
  });
}

async function look(type: "open" | "glance") {
  const { code } = club;
  const trouble = await tell({ type });
  if (!trouble || code !== club.code || code !== page.club) return;
  if (trouble === "blocked-name") askForAnotherName(null);
  else club.trouble = trouble;
}

/** It joins the club, or asks to. */
export const open = () => look("open");

/** A glance tells nothing of who has joined. Opening does, but would bring back somebody who has left in another tab. */
function lookAgain() {
  const { view, door, code, tab } = club;
  if (club.trouble === "club-not-found") return;
  const awaitsPeople =
    view && (tab === "members" || view.members.length === 1 || (view.needsApproval && isKeeper(view)));
  const isMine = user.clubs.some((mine) => clubId(mine.code) === clubId(code ?? ""));
  void look((!view && !door) || (awaitsPeople && isMine) ? "open" : "glance");
}

export function showTab(tab: Tab) {
  if (tab === club.tab) return;
  club.tab = tab;
  if (tab === "members") lookAgain();
}

/** Opens `page.club`, and follows it until the signal is aborted. */
export function follow(signal: AbortSignal) {
  if (club.code !== page.club) {
    update(club, { ...new ClubState(), code: page.club });
    shown = ++asked;
  }
  club.trouble = null;
  void open();
  let [touchedAt, lookedAt] = [performance.now(), performance.now()];
  const lookIfDue = () => {
    const now = performance.now();
    if (document.hidden || now > touchedAt + IDLE_MS || now < lookedAt + LOOK_MS) return;
    lookedAt = now;
    lookAgain();
  };
  const touched = () => {
    touchedAt = performance.now();
    lookIfDue();
  };
  const timer = setInterval(lookIfDue, LOOK_MS / 15);
  signal.addEventListener("abort", () => clearInterval(timer));
  for (const type of ["pointerdown", "keydown", "focusin", "visibilitychange"])
    document.addEventListener(type, touched, { signal });
}
