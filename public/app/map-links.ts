// The ways into the plaza and back out of it, and the links that lead to a map's card. The rest of it loads late.

import { type PlazaSpot, page, update, visit } from "../store/index.ts";
import { currentVisit } from "./visit.ts";

/** Goes one step further in. There is only one square, so if the way has led through it, this goes back there. */
export function openPlaza(spot: PlazaSpot = { kind: "square" }) {
  const way = page.plaza;
  const again = way.findIndex(
    ({ kind, id }, step) => kind === spot.kind && id === spot.id && (!id || step === way.length - 1),
  );
  update(page, { plaza: again < 0 ? [...way, spot] : way.slice(0, again + 1), activity: null, lesson: null });
}

/** It calls off a way into a match or a room. */
export function backInPlaza() {
  currentVisit()?.leave();
  update(page, { plaza: page.plaza.slice(0, -1), busy: null });
}

/** The map that a text links to. The link may have a message around it, or have become full-width. */
export function mapLinkedIn(text: string): PlazaSpot | undefined {
  const plain = text.normalize("NFKC");
  if (/#map=/i.test(plain)) return { kind: "carried", id: text.slice(Math.max(text.search(/#map=/i), 0)) };
  const id = /[?&]map=([\w-]+)/i.exec(plain)?.[1];
  return id ? { kind: "map", id } : undefined;
}

/** Opens the card of that map, and says whether there is one. */
export function openMapIn(text: string) {
  const spot = mapLinkedIn(text);
  if (spot) openPlaza(spot);
  return Boolean(spot);
}

/** A carried link that is pasted into the address bar changes only the fragment, and so loads no page. */
export function followMapLinks() {
  window.addEventListener("hashchange", () => !visit.inside && !page.cup && openMapIn(location.hash));
}
