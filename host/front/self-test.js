// A named proxy that sets no X-Forwarded-For shows that only in a request that brings none. So the server sends one
// through it at the start, and does not wait for a visitor's page to.

import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import { isIPv6 } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** @import { Range } from "./addresses.js" */

/** The proxy may come up later than the game. After the last try, the first visitor's page will tell. */
const WAITS_MS = [0, 500, 1000, 2000, 4000, 8000, 15_000, 30_000, 60_000];
const PATIENCE_MS = 5000;

/**
 * Asks for the site's health as its page would, and says whether it was answered.
 * @param {string} origin @param {string | undefined} address where to connect, if not where the name leads @param {AbortSignal} stopped
 */
async function isAnswered(origin, address, stopped) {
  const url = new URL("/api/health", origin);
  const asking = (url.protocol === "https:" ? https : http).get(url, {
    ...(address && { hostname: address }),
    // Node takes the name that the certificate must have from Host.
    headers: { Host: url.host, Origin: origin },
    agent: false,
    signal: AbortSignal.any([stopped, AbortSignal.timeout(PATIENCE_MS)]),
  });
  const [answer] = await once(asking, "response").catch(() => []);
  asking.on("error", () => {}).destroy();
  return answer?.statusCode === 200;
}

/**
 * Many a server cannot reach its own public address, so each proxy that is named by its address is asked directly too.
 * @param {string} origin @param {Range[]} proxies @param {AbortSignal} stopped
 */
export async function askThroughProxy(origin, proxies, stopped) {
  const single = proxies.filter(({ address, prefix }) => prefix === (isIPv6(address) ? 128 : 32));
  for (const wait of WAITS_MS) {
    await sleep(wait, undefined, { signal: stopped }).catch(() => {});
    for (const address of [undefined, ...single.map(({ address }) => address)])
      if (stopped.aborted || (await isAnswered(origin, address, stopped))) return;
  }
}
