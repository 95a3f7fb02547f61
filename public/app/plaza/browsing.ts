// What someone is looking for in the plaza, and what that has found.

import type { MapKind, PlazaMap, PlazaQuery, PlazaSort } from "../../gen/types.js";
import { type PlazaSpot, page, reactive } from "../../store/index.ts";
import { Listing } from "./listing.ts";

export type Filter = { order: PlazaSort; kind?: MapKind; search: string; maker?: string };

function listingFor({ order, kind, search, maker }: Filter) {
  const narrowed: PlazaQuery = { kind, maker, search: search || undefined };
  // The operator may have chosen few maps or none, and the first sight of the plaza is never to be bare.
  const orders: PlazaSort[] = order === "featured" && !search && !maker ? [order, "popular"] : [order];
  const listing = new Listing(...orders.map((order) => ({ ...narrowed, order })));
  void listing.more();
  return listing;
}

export class Browsing {
  filter: Filter;
  /** Each filter gets a new one, so a late answer to an earlier filter lands nowhere. */
  listing: Listing;
  /** Where the list was left for a map's card. */
  left: { scrollTop: number; id: string } | null = null;

  constructor(filter: Partial<Filter> = {}) {
    this.filter = { order: "featured", search: "", ...filter };
    this.listing = listingFor(this.filter);
    reactive(this);
  }

  change(changes: Partial<Filter>) {
    const filter = { ...this.filter, ...changes };
    if (JSON.stringify(filter) === JSON.stringify(this.filter)) return;
    this.filter = filter;
    this.listing = listingFor(filter);
  }
}

const browsings = new WeakMap<PlazaSpot, Browsing>();

/** It lasts for as long as the spot is on the player's way, so going back finds the list as it was. */
export function browsingAt(spot: PlazaSpot) {
  const browsing = browsings.get(spot) ?? new Browsing({ maker: spot.id });
  browsings.set(spot, browsing);
  return browsing;
}

/** Brings the lists on the player's way up to date with what a card has heard. */
export function reviseLists(id: string, map: PlazaMap | null) {
  for (const spot of page.plaza) browsings.get(spot)?.listing.revise(id, map);
}
