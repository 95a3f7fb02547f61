// Running wrangler.

import { packaged } from "./programs.js";

const OLDEST_NODE = { major: 22, minor: 19 };
export const PREFERRED_NODE = 24;

/** @param {string} version such as "20.11.1" */
export function isNewEnough(version) {
  const [major, minor] = version.split(".").map(Number);
  return major > OLDEST_NODE.major || (major === OLDEST_NODE.major && minor >= OLDEST_NODE.minor);
}

export const tooOld = () =>
  `Node ${process.versions.node} is too old: wrangler needs ${OLDEST_NODE.major}.${OLDEST_NODE.minor} or newer. Install Node ${PREFERRED_NODE} from https://nodejs.org.`;

/** Without these, wrangler calls Cloudflare at every start and complains when offline. */
export const OFFLINE = { WRANGLER_SEND_METRICS: "false", CLOUDFLARE_CF_FETCH_ENABLED: "false" };

/**
 * Every message leaves garbage in workerd. Left alone, V8 lets up to 50 MB of it gather, and every room then
 * waits over 20 ms while it is collected. With a small young generation the pauses are short.
 */
export const SHORT_PAUSES = {
  MINIFLARE_WORKERD_V8_FLAGS: process.env.MINIFLARE_WORKERD_V8_FLAGS ?? "--max-semi-space-size=8",
};

/** wrangler writes NODE_ENV into the bundle, and by that the Worker guards a deploy's budget. No shell's setting may change it. */
export const DEPLOYED = { NODE_ENV: "production" };

/**
 * Through a proxy or a tunnel, wrangler's storage explorer would let anyone read and write the rooms.
 * Its store of traces grows by megabytes a minute.
 */
export const LOCAL = { NODE_ENV: "development", X_LOCAL_EXPLORER: "false", X_LOCAL_OBSERVABILITY: "false" };

/** @param {...string} args */
export const wrangler = (...args) => packaged("wrangler/bin/wrangler.js", ...args);
