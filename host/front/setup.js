// `--trust-proxy`, and what looks wrong about a set-up before any request has come.

import { isIPv6 } from "node:net";
import { Problem } from "../../scripts/lib/report.js";
import { rangeIn, within } from "./addresses.js";

/** @import { Settings } from "../settings.js" */
/** @import { Range } from "./addresses.js" */

/** @type {Range[]} */
const LOOPBACK = [
  { address: "127.0.0.0", prefix: 8 },
  { address: "::1", prefix: 128 },
];

/** Wider than the widest private ranges, 10.0.0.0/8 and fc00::/7. @param {Range} range */
const isWide = ({ address, prefix }) => prefix < (isIPv6(address) ? 7 : 8);

/** @param {string[]} lists each of addresses and ranges, with commas or spaces between them @returns {Range[]} */
export const parseProxies = (lists) =>
  lists
    .flatMap((list) => list.normalize("NFKC").match(/[^\s,]+/g) ?? [list])
    .flatMap((text) => {
      const range = text.toLowerCase() === "localhost" ? LOOPBACK : rangeIn(text);
      if (range) return range;
      throw new Problem(
        `--trust-proxy takes IP addresses or ranges, such as 127.0.0.1 or 10.0.0.0/8, not "${text}".`,
      );
    });

/** Whether a site at `origin` cannot be this server's own port. @param {string} origin @param {number} port */
export function needsProxy(origin, port) {
  const site = new URL(origin);
  return site.protocol === "https:" || Number(site.port || 80) !== port;
}

/** A sentence or two for each. @param {Settings["front"]} front @param {{address: string, port: number}} listening */
export function doubtsAbout({ origin, proxies }, { address, port }) {
  const isLoopback = within(LOOPBACK);
  const doubts = [];
  if (proxies.length === 0) {
    if (origin && needsProxy(origin, port))
      doubts.push(
        `${origin} is not this server's own port, and no proxy is named, so all visitors behind one will share a rate limit. Name it, as in: --trust-proxy 127.0.0.1`,
      );
    return doubts;
  }
  if (!origin)
    doubts.push(
      "A proxy is named, but not the site's address. If the proxy rewrites Host, as nginx does, no room will open. Add it, as in: --origin https://play.example.com",
    );
  if (proxies.some(isWide))
    doubts.push(
      "--trust-proxy has a range so wide that visitors can choose their own addresses. Name only the proxy.",
    );
  else if (isLoopback(address) && !proxies.some((range) => isLoopback(range.address)))
    doubts.push(
      `This server listens on ${address} only, where no named proxy can reach it. For one on this machine add --trust-proxy ${address}, and for one elsewhere --listen 0.0.0.0`,
    );
  return doubts;
}
