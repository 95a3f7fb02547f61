// @ts-check
// Who is asking, and for which site. This runs in workerd for each request, and for no message of an open socket.

import { addressIn, visitorBehind, within } from "./addresses.js";

/** @typedef {import("../settings.js").Settings["front"]} Front */

/** @type {((address: string) => boolean) | undefined} */
let isNamed;
/** Named proxies that do not set X-Forwarded-For. They pass on a visitor's own, so theirs is worth nothing. @type {Set<string>} */
const silentProxies = new Set();
/** @type {Set<string>} */
const warned = new Set();

/** @param {string} kind @param {string} text */
function warnOnce(kind, text) {
  if (!warned.has(kind)) console.warn(`! ${text}`);
  warned.add(kind);
}

/**
 * Unlike a health probe or a browser on the proxy's machine, the site's own page has come through the proxy.
 * @param {Request} request @param {Front} front
 */
function isFromPage({ url, headers }, { origin, formerOrigins }) {
  const page = URL.parse(headers.get("Origin") ?? "");
  if (!page) return false;
  if (origin) return [origin, ...formerOrigins].includes(page.origin);
  return page.host === new URL(url).host && !["localhost", "127.0.0.1", "[::1]"].includes(page.hostname);
}

/** @param {Request} request @param {Front} front */
function visitorOf(request, front) {
  const { cf, headers } = request;
  isNamed ??= within(front.proxies);
  const peer = addressIn(String(cf?.clientIp)) ?? "";
  const forwardedFor = headers.get("X-Forwarded-For");
  if (isNamed(peer) && !forwardedFor && isFromPage(request, front)) {
    silentProxies.add(peer);
    warnOnce(
      "silent proxy",
      `The proxy at ${peer} forwards no address, so all its visitors share one rate limit. Have it set X-Forwarded-For (in nginx: proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;), then restart this server.`,
    );
  }
  if (!isNamed(peer) && forwardedFor) {
    warnOnce(
      "unnamed proxy",
      `A request from ${peer} had X-Forwarded-For, which was ignored. If that is your proxy, all its visitors share one rate limit: add --trust-proxy ${peer}`,
    );
  }
  return silentProxies.has(peer) ? peer : visitorBehind(peer, forwardedFor, isNamed);
}

/**
 * A proxy speaks plain HTTP and may rewrite Host, so the URL is put on `origin`. Only a page that was opened
 * straight at this server's own port keeps its URL.
 * @param {Request} request @param {Front} front
 */
function urlOf({ url, headers }, front) {
  const arrived = new URL(url);
  const page = URL.parse(headers.get("Origin") ?? "");
  const origin = front.formerOrigins.find((former) => former === page?.origin) ?? front.origin;
  const isDirect = page?.origin === arrived.origin && !headers.has("X-Forwarded-For");
  const seen = origin && !isDirect ? new URL(`${origin}${arrived.pathname}${arrived.search}`) : arrived;
  if (page?.host && page.host !== seen.host) {
    warnOnce(
      "foreign origin",
      `A page at ${page.origin} asked for ${seen.origin}, and can open no room. If that page is your site, start with --origin ${page.origin}`,
    );
  }
  return seen;
}

/** The request as the game should see it. It believes Cloudflare's headers, so no client may set one. @param {Request} request @param {Front} front */
export function admit(request, front) {
  const admitted = new Request(urlOf(request, front), request);
  for (const name of request.headers.keys()) if (name.startsWith("cf-")) admitted.headers.delete(name);
  admitted.headers.set("CF-Connecting-IP", visitorOf(request, front));
  return admitted;
}

/** Some chat apps take only a whole address for a link's picture. @param {Response} file @param {Front} front */
export async function withWholePicture(file, { origin }) {
  if (!origin || !file.body || !file.headers.get("Content-Type")?.startsWith("text/html")) return file;
  return new Response(
    (await file.text()).replace(/(?<="og:image" content=")(?=\/)/, () => origin),
    file,
  );
}
