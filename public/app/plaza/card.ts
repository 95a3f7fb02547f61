// One map of the plaza, as its card knows it.

import type { MapChoice, PlazaMap } from "../../gen/types.js";
import { type PlazaSpot, reactive, type Trouble, update } from "../../store/index.ts";
import { notify } from "../notices.ts";
import { askPlaza } from "./ask.ts";
import { reviseLists } from "./browsing.ts";

/** One of ours is chosen by its id, so that a room knows it as its own. */
export const choiceOf = ({ id, text, isOurs }: PlazaMap): MapChoice =>
  isOurs ? { kind: "shipped", id } : { kind: "custom", text };

export class Card {
  map: PlazaMap | null;
  /** What it is a remix of. It is undefined until the plaza has answered, and null if that is not listed. */
  source: PlazaMap | null | undefined = undefined;
  /** Why it could not be opened. */
  trouble: Trouble | null = null;
  #id;
  #isLiking = false;

  /** @param listed what a list said of it, which shows at once */
  constructor(id: string, listed: PlazaMap | null = null) {
    this.#id = id;
    this.map = listed;
    reactive(this);
  }

  async open() {
    this.trouble = null;
    const before = this.map;
    const { value, trouble } = await askPlaza({ type: "open", id: this.#id });
    if (!value) return update<Card>(this, { trouble });
    if (value.type === "done") return this.#lose();
    this.source = value.source;
    // Otherwise the answer may be from before a like.
    if (this.map === before) this.#show(value.map);
  }

  /** It shows at once, and is taken back if the plaza does not hear of it. */
  async toggleLike() {
    const { map } = this;
    if (!map || this.#isLiking) return;
    const isLiked = !map.isLiked;
    this.map = { ...map, isLiked, likes: map.likes + (isLiked ? 1 : -1) };
    this.#isLiking = true;
    const { value, trouble } = await askPlaza({ type: "like", id: map.id, isLiked });
    this.#isLiking = false;
    if (trouble === "not-found" || value?.type === "done") return this.#lose();
    if (trouble) notify(trouble);
    this.#show(value?.map ?? map);
  }

  #show(map: PlazaMap) {
    this.map = map;
    reviseLists(map.id, map);
  }

  #lose() {
    update<Card>(this, { map: null, trouble: "not-found" });
    reviseLists(this.#id, null);
  }
}

const cards = new WeakMap<PlazaSpot, Card>();

/** It lasts for as long as the spot is on the player's way, so it shows at once after a match, even offline. */
export function cardAt(spot: PlazaSpot & { kind: "map" }) {
  const card = cards.get(spot) ?? new Card(spot.id, spot.map);
  cards.set(spot, card);
  return card;
}
