// A list of the plaza's maps, which grows a page at a time.

import type { PlazaMap, PlazaQuery } from "../../gen/types.js";
import { reactive, type Trouble, update } from "../../store/index.ts";
import { askPlaza } from "./ask.ts";

/** A page may be short, or all repeats, so the next is asked for at once until this many maps are new. */
const FEWEST_NEW = 8;
/** But no more often than this, for one press. */
const MOST_REQUESTS = 4;

export class Listing {
  maps: PlazaMap[] = [];
  /** What is yet to be asked, in turn. */
  queries: PlazaQuery[];
  isLoading = false;
  /** Why the last request failed. The next one asks the same again. */
  trouble: Trouble | null = null;

  /** The maps of each query follow those of the one before. */
  constructor(...queries: PlazaQuery[]) {
    this.queries = queries;
    reactive(this);
  }

  get hasMore() {
    return this.queries.length > 0;
  }

  async more() {
    if (this.isLoading) return;
    update<Listing>(this, { isLoading: true, trouble: null });
    const enough = this.maps.length + FEWEST_NEW;
    for (let asked = 0; asked < MOST_REQUESTS; asked++) {
      if (!this.hasMore || this.trouble || this.maps.length >= enough) break;
      await this.#addPage();
    }
    this.isLoading = false;
  }

  /** Takes newer word of a map. With none, it has left the plaza. */
  revise(id: string, revised: PlazaMap | null) {
    this.maps = this.maps.flatMap((map) => (map.id === id ? (revised ?? []) : map));
  }

  async #addPage() {
    const [query, ...later] = this.queries;
    const { value, trouble } = await askPlaza({ type: "browse", ...query });
    if (!value) return update<Listing>(this, { trouble });
    // A map may climb from one page to another between two requests.
    const shown = new Set(this.maps.map(({ id }) => id));
    update<Listing>(this, {
      maps: [...this.maps, ...value.maps.filter(({ id }) => !shown.has(id))],
      queries: value.next === null ? later : [{ ...query, after: value.next }, ...later],
    });
  }
}
