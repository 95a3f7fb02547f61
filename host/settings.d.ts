import type { Range } from "./front/addresses.js";

/** What the command tells host/worker, in the variable HOST. */
export interface Settings {
  /** `formerOrigins` are addresses that the site has moved from, and still answers at. */
  front: { origin?: string; formerOrigins: string[]; proxies: Range[] };
  /** Those that go to the game even if a file has the name. A last `*` stands for any ending. */
  routes: string[];
  /** The names of the rate limits. */
  limits: string[];
}
