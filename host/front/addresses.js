// Whose request it is. This runs in Node and in workerd.

import { BlockList, isIP } from "node:net";

/** @param {string} address */
const familyOf = (address) => (isIP(address) === 6 ? "ipv6" : "ipv4");

/** The bare address in such as `1.2.3.4:80`, `[::1]:80`, `fe80::1%eth0` or `::ffff:1.2.3.4`, if there is one. @param {string} text */
export function addressIn(text) {
  const bare = text
    .trim()
    .replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2")
    .replace(/%.*/, "");
  if (isIP(bare) !== 6) return isIP(bare) ? bare : undefined;
  const short = new URL(`http://[${bare}]`).hostname.slice(1, -1);
  const mapped = /^::ffff:(\w+):(\w+)$/.exec(short)?.slice(1);
  if (!mapped) return short;
  return mapped
    .flatMap((half) => [Number.parseInt(half, 16) >> 8, Number.parseInt(half, 16) & 255])
    .join(".");
}

/** @typedef {{address: string, prefix: number}} Range */

/** An address, or a range such as `10.0.0.0/8`. @param {string} text @returns {Range | undefined} */
export function rangeIn(text) {
  const [, typed = "", length] = /^([^/]+)(?:\/(\d+))?$/.exec(text) ?? [];
  const address = addressIn(typed);
  if (!address) return undefined;
  const bits = isIP(address) === 6 ? 128 : 32;
  // The prefix of a mapped address counts IPv6's bits.
  const typedBits = /:.*:/.test(typed) ? 128 : 32;
  const prefix = bits - (typedBits - Number(length ?? typedBits));
  return prefix >= 0 && prefix <= bits ? { address, prefix } : undefined;
}

/** @param {Range[]} ranges @returns {(address: string) => boolean} */
export function within(ranges) {
  const list = new BlockList();
  for (const { address, prefix } of ranges) list.addSubnet(address, prefix, familyOf(address));
  return (address) => list.check(address, familyOf(address));
}

/**
 * Each proxy appends whom it heard from, so the visitor is the last entry that no trusted proxy has.
 * All before that is the visitor's own writing.
 * @param {string} peer @param {string | null} forwardedFor @param {(address: string) => boolean} isTrusted
 */
export function visitorBehind(peer, forwardedFor, isTrusted) {
  const chain = forwardedFor?.split(",") ?? [];
  let visitor = peer;
  while (isTrusted(visitor)) {
    const earlier = addressIn(chain.pop() ?? "");
    if (!earlier) break;
    visitor = earlier;
  }
  return visitor;
}
