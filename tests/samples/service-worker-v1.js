// Offline play. Each page is tied to the version of the site that it opened with. While the server
// still has that version, files come from the server, so that a deploy or an edit shows on the next
// visit. Once it has another, or cannot be reached, they come from a whole copy of the page's own version.

/** @typedef {{version: string, files: string[]}} Listing */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const LISTING = "/gen/precache.json";
const COPY_PREFIX = "site-";
/** The browser stops this worker at will, so each page's version is kept in a cache too. */
const PAGES = "pages";
const LISTING_TIMEOUT_MS = 3000;
const LISTING_FRESH_MS = 5000;
/** Few, since a match is often going on meanwhile. */
const PARALLEL_COPIES = 3;

/** @type {{listing: Promise<Listing | null>, until: number} | undefined} */
let live;
/** @type {Promise<void> | undefined} */
let copying;

worker.addEventListener("install", () => void worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin || pathname.startsWith("/api/")) return;
  const version = request.mode === "navigate" ? openPage(event.resultingClientId) : versionOf(event.clientId);
  // Damaged or full storage must not keep the page from opening.
  event.respondWith(version.catch(() => undefined).then((known) => answer(request, known)));
});

// A page says when the copy may be made.
worker.addEventListener("message", (event) => {
  if (event.data !== "keep" || !(event.source instanceof Client)) return;
  copying ??= copySite(event.source.id)
    .catch(console.warn)
    .finally(() => {
      copying = undefined;
    });
  event.waitUntil(copying);
});

/**
 * @param {Request} request
 * @param {string | undefined} version the page's
 */
async function answer(request, version) {
  const copy = version && (await fromCopy(version, request.url));
  if (!copy) return fetch(request);
  if ((await liveListing())?.version !== version) return copy;
  return fetch(request).catch(() => copy);
}

/** What the server has, or null if it cannot be reached. */
function liveListing({ afresh = false } = {}) {
  if (afresh || !live || Date.now() > live.until) {
    const listing = fetch(LISTING, { cache: "no-cache", signal: AbortSignal.timeout(LISTING_TIMEOUT_MS) })
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => null);
    live = { listing, until: Date.now() + LISTING_FRESH_MS };
  }
  return live.listing;
}

/** @param {string} page a client's id */
async function openPage(page) {
  const version = (await liveListing({ afresh: true }))?.version ?? (await wholeCopies()).at(-1);
  if (version) await tie(page, version);
  return version;
}

/**
 * @param {string} page
 * @param {string} version
 */
async function tie(page, version) {
  await (await caches.open(PAGES)).put(`/${page}`, new Response(version));
}

/** @param {string} page */
async function versionOf(page) {
  return (await caches.match(`/${page}`, { cacheName: PAGES }))?.text();
}

/**
 * @param {string} version
 * @param {string} url
 */
function fromCopy(version, url) {
  const { pathname } = new URL(url, location.origin);
  return caches.match(pathname, { cacheName: COPY_PREFIX + version, ignoreVary: true });
}

/** The versions that have been copied to the end, oldest first. The listing goes in last, as the proof. */
async function wholeCopies() {
  const names = (await caches.keys()).filter((name) => name.startsWith(COPY_PREFIX));
  const versions = names.map((name) => name.slice(COPY_PREFIX.length));
  const proofs = await Promise.all(versions.map((version) => fromCopy(version, LISTING)));
  return versions.filter((_, index) => proofs[index]);
}

/** @param {string} page */
async function copySite(page) {
  const listing = await liveListing({ afresh: true });
  if (!listing) return;
  const { version } = listing;
  // A first visit opened before there was a worker to see it.
  if (!(await versionOf(page))) await tie(page, version);
  if (!(await fromCopy(version, LISTING))) {
    const files = await download(listing.files);
    // A deploy in the meantime would have left some files of each.
    if ((await liveListing({ afresh: true }))?.version !== version) return;
    const cache = await caches.open(COPY_PREFIX + version);
    await Promise.all([...files].map(([file, response]) => cache.put(file, response)));
    await cache.put(LISTING, new Response(JSON.stringify(listing)));
  }
  await dropUnusedCopies(version);
}

/** @param {string[]} files */
async function download(files) {
  /** @type {Map<string, Response>} */
  const responses = new Map();
  const queue = files.values();
  const work = async () => {
    for (const file of queue) {
      const response = await fetch(file, { cache: "no-cache", priority: "low" });
      if (!response.ok) throw new Error(`${file} answered ${response.status}`);
      responses.set(file, new Response(await response.blob(), response));
    }
  };
  await Promise.all(Array.from({ length: PARALLEL_COPIES }, work));
  return responses;
}

/** @param {string} newest */
async function dropUnusedCopies(newest) {
  const open = (await worker.clients.matchAll()).map(({ id }) => id);
  const used = [newest, ...(await Promise.all(open.map(versionOf)))].map((version) => COPY_PREFIX + version);
  for (const name of await caches.keys()) {
    if (name !== PAGES && !used.includes(name)) await caches.delete(name);
  }
  const pages = await caches.open(PAGES);
  for (const tied of await pages.keys()) {
    if (!open.some((id) => tied.url.endsWith(`/${id}`))) await pages.delete(tied);
  }
}
