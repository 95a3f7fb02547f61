// The ways into the plaza and back out of it, and the links that lead to a map's card. The rest of it loads late.

import { type PlazaSpot, page, update, visit } from "../store/index.ts";
import { currentVisit } from "./visit.ts";

/** Goes one step further in, or back to that spot if it was on the way here. */
export function openPlaza(spot: PlazaSpot = { kind: "square" }) {
  const again = page.plaza.findIndex(({ kind, id }) => kind === spot.kind && id === spot.id);
  const plaza = again < 0 ? [...page.plaza, spot] : page.plaza.slice(0, again + 1);
  update(page, { plaza, activity: null, lesson: null });
}

/** It calls off a way into a match or a room. */
export function backInPlaza() {
  currentVisit()?.leave();
  update(page, { plaza: page.plaza.slice(0, -1), busy: null });
}

/** Opens the card of the map that a text links to, if it does. */
export function openMapIn(text: string) {
  const plain = text.normalize("NFKC");
  const id = /[?&]map=([\w-]+)/i.exec(plain)?.[1];
  const spot: PlazaSpot | undefined | "" = /#map=/i.test(plain)
    ? { kind: "carried", id: text.slice(Math.max(text.search(/#map=/i), 0)) }
    : id && { kind: "map", id };
  if (spot) openPlaza(spot);
  return Boolean(spot);
}

/** A carried link that is pasted into the address bar changes only the fragment, and so loads no page. */
export function followMapLinks() {
  window.addEventListener("hashchange", () => !visit.inside && !page.cup && openMapIn(location.hash));
}
