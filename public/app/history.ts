// The address bar and the browser's Back. The address is the link to the room or the map that the player is at.
// The history has an entry for each scene on the way in, so that Back goes one scene out.

import { currentScene, login, page, visit, watch } from "../store/index.ts";

/** A step through the history that has not arrived by now never will. */
const TRAVEL_MS = 1000;
const ROOM_DEPTH = 2;
const DEPTHS = {
  login: 0,
  lobby: 1,
  club: 1,
  adventure: 1,
  plaza: 1,
  cup: ROOM_DEPTH,
  editor: 2,
  lessons: 2,
  lesson: 3,
  room: ROOM_DEPTH,
  match: 3,
  result: 3,
};

/** Whether this load is a reload, or a return, and so no new arrival by a link. */
export const wasPastTheLobby = () => history.state?.depth > DEPTHS.lobby;

function wantedDepth() {
  const scene = currentScene();
  const depth = scene === "replay" ? (visit.result ? 4 : visit.inside || page.cup ? 3 : 2) : DEPTHS[scene];
  // A club, the chart and each spot of the plaza stand between the lobby and all that is opened from them.
  return scene === "login" ? depth : depth + Number(Boolean(page.club || page.adventure)) + page.plaza.length;
}

function wantedAddress() {
  if (currentScene() === "login")
    return `/${login.invite ? location.search : ""}${location.hash.replace(/#map=.*/i, "")}`;
  if (page.cup) return `/?cup=${page.cup}`;
  // With the club in it, the address of a club's room invites too, and outlasts the room.
  const places = Object.entries({ club: page.club, room: visit.practice ? null : visit.room?.code });
  const query = places.flatMap(([name, code]) => (code ? `${name}=${encodeURIComponent(code)}` : []));
  if (query.length > 0) return `/?${query.join("&")}`;
  const spot = page.activity ? undefined : page.plaza.at(-1);
  if (spot?.kind === "map") return `/?map=${spot.id}`;
  return spot?.id?.startsWith("#") ? `/${spot.id}` : "/";
}

export function followHistory(goBack: () => void) {
  /** The page's own step that is under way, and the address to show after it. */
  let travel: { address: string; timer: number } | null = null;
  let depth: number = history.state?.depth ?? 0;

  function arrive() {
    clearTimeout(travel?.timer);
    history.replaceState({ depth }, "", travel?.address);
    travel = null;
    keepUp();
  }

  /** Rewriting the history is slow on a phone, and Safari limits how often a page may. */
  function show(address: string) {
    if (history.state?.depth !== depth || location.href !== location.origin + address)
      history.replaceState({ depth }, "", address);
  }

  function keepUp() {
    // After a reload, the history is already where the page is on its way back to.
    if (travel || (currentScene() === "login" && page.busy)) return;
    const [wanted, address] = [wantedDepth(), wantedAddress()];
    for (; depth < wanted; depth++) {
      show(depth < ROOM_DEPTH ? "/" : address);
      history.pushState({ depth: depth + 1 }, "");
    }
    show(address);
    if (depth === wanted) return;
    const timer = setTimeout(() => {
      depth = wanted;
      arrive();
    }, TRAVEL_MS);
    travel = { address, timer };
    history.go(wanted - depth);
  }

  window.addEventListener("popstate", ({ state }) => {
    // A fragment typed into the address bar makes an entry of its own.
    if (!state) return history.replaceState({ depth }, "");
    const backwards = state.depth <= depth;
    depth = state.depth;
    if (travel) return arrive();
    if (backwards) goBack();
    keepUp();
  });
  watch(() => `${wantedDepth()} ${wantedAddress()} ${page.busy}`, keepUp);
}
