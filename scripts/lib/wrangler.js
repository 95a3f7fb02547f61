// Running wrangler.

import { packaged } from "./programs.js";

/** Without these, wrangler calls Cloudflare at every start and complains when offline. */
export const OFFLINE = { WRANGLER_SEND_METRICS: "false", CLOUDFLARE_CF_FETCH_ENABLED: "false" };

/** @param {...string} args */
export const wrangler = (...args) => packaged("wrangler/bin/wrangler.js", ...args);
