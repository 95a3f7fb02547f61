// What plain requests show: caching, compression, and routes that should not be there.

import { Fault, failure, pass, warning } from "./report.js";

/** @import { Site } from "./site.js" */

const OBEY_HEADERS =
  "Have the proxy or CDN obey the game's own Cache-Control, and keep nothing under /api/. In nginx, take out proxy_cache and expires.";

/** The page, and a style sheet that is named after its content. @param {Site} site */
export async function fetchFiles(site) {
  const init = { headers: { "Accept-Encoding": "gzip, br" } };
  const page = await site.require("/", init);
  const path = /"(\/assets\/[\w-]+\.css)"/.exec(page.body)?.[1];
  if (!path) {
    throw new Fault(
      failure(
        "The front page is not the game's.",
        "The proxy passes only /api/ to the game, and serves a page of its own.",
        "Have it pass every path to the game.",
      ),
    );
  }
  return { page: page.headers, asset: (await site.require(path, init)).headers };
}

/** @typedef {Awaited<ReturnType<typeof fetchFiles>>} Files */

/** @param {Headers} headers */
const secondsKept = (headers) => Number(/max-age=(\d+)/.exec(headers.get("Cache-Control") ?? "")?.[1] ?? 0);

/** @param {Files} files @param {boolean | undefined} isFresh whether a room's summary followed the room, if that was seen */
export function judgeCaching({ page, asset }, isFresh) {
  if (isFresh === false)
    return failure(
      "A room's summary stayed the same after the room changed.",
      "A cache keeps the answers of /api/, so players are shown rooms that are gone.",
      OBEY_HEADERS,
    );
  if (!/no-cache|no-store|max-age=0\b/.test(page.get("Cache-Control") ?? ""))
    return failure(
      `Browsers may keep the page without asking (Cache-Control: ${page.get("Cache-Control") ?? "none"}).`,
      "A proxy changes that header. After an upgrade, the old page would ask for files that are gone.",
      OBEY_HEADERS,
    );
  if (secondsKept(asset) < 86_400)
    return warning(
      "Browsers may not keep the game's files, so each visit is slower than it need be.",
      "A proxy changes Cache-Control under /assets/.",
      OBEY_HEADERS,
    );
  return pass(
    `The page is asked for anew, and its files are kept${isFresh ? "; the API is not cached" : ""}.`,
  );
}

/** @param {Files} files */
export function judgeCompression({ asset }) {
  const encoding = asset.get("Content-Encoding");
  if (encoding) return pass(`Files come compressed (${encoding}).`);
  return warning(
    "Files come uncompressed, so a first visit loads several times as much.",
    "A proxy drops the Accept-Encoding header, or unpacks the answers.",
    "Let that header through, or have the proxy compress.",
  );
}

/** Only reads: it calls no route that acts. @param {Site} site */
export async function checkDevelopmentRoutes(site) {
  const [explorer, bridge] = await Promise.all([
    site.fetch("/cdn-cgi/local/explorer/api/workers/durable_objects/namespaces"),
    site.fetch("/cdn-cgi/local/platform-proxy"),
  ]);
  const cure = "Serve the game with the bubble-bay command.";
  if (explorer.ok && explorer.headers.get("Content-Type")?.includes("json"))
    return failure(
      "The storage explorer is open at /cdn-cgi/local/explorer: anyone can read and change every room.",
      "The site is plain `wrangler dev`.",
      cure,
    );
  if (/^Invalid (proxy request|Host header)/.test(bridge.body))
    return warning(
      "A development server answers under /cdn-cgi/local/. It lets a visitor choose their own address, and so escape the rate limits.",
      "The site is `npm start` or `wrangler dev`.",
      cure,
    );
  return pass("Development routes are closed.");
}
