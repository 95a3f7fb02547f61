// Offline play. Pages come from the server while it answers, so that a deploy or an edit shows on the next visit,
// and otherwise from the newest whole copy of the site. Other files are named after their content, so any copy's will do.

import { languageOf } from "./store/language.ts";

/** `languages` has the words and the fonts of each, which only those who use it keep. */
type Listing = { version: string; files: string[]; languages: Record<string, string[]> };

const worker = self as unknown as ServiceWorkerGlobalScope;

const LISTING = "/gen/precache.json";
const COPY_PREFIX = "site-";
/** The one before the newest serves the tabs that were open across a deploy. */
const COPIES_KEPT = 2;
/** A network that has not answered by now is taken to be down. */
const PAGE_TIMEOUT_MS = 3000;
/** A page takes this lock away when it needs the network for itself. */
const DOWNLOAD_LOCK = "bubble-bay.downloads";
/** Few, so that little is still on its way when a copy is stopped. */
const PARALLEL_DOWNLOADS = 4;

worker.addEventListener("install", () => void worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (pathname.startsWith("/api/") || pathname === LISTING) return;
  // Damaged or full storage must not keep the page from opening.
  const copy = fromCopies(pathname).catch(() => undefined);
  event.respondWith(copy.then((kept) => answer(request, pathname, kept)));
});

// A page says when the copy may be made, and in which language. One that was stopped starts again, and finds what it had in the browser's cache.
worker.addEventListener("message", (event) => {
  const language = languageOf(Object(event.data), navigator.languages);
  const stop = new AbortController();
  const copying = navigator.locks.request(DOWNLOAD_LOCK, { ifAvailable: true }, async (lock) => {
    if (lock) await copySite(language, stop.signal);
  });
  event.waitUntil(copying.catch(console.warn).finally(() => stop.abort()));
});

async function answer(request: Request, path: string, kept: Response | undefined) {
  if (!kept) return fetch(request);
  if (path.startsWith("/assets/")) return kept;
  const late = new Promise<null>((resolve) => setTimeout(resolve, PAGE_TIMEOUT_MS, null));
  const live = await Promise.race([fetch(request).catch(() => null), late]);
  return live && live.status < 400 ? live : kept;
}

/** Newest first. */
const copies = async () => (await caches.keys()).filter((name) => name.startsWith(COPY_PREFIX)).reverse();

async function fromCopies(path: string) {
  for (const cacheName of await copies()) {
    const kept = await caches.match(path, { cacheName, ignoreVary: true });
    if (kept) return kept;
  }
}

async function download(path: string, signal: AbortSignal) {
  const response = await fetch(path, { priority: "low", signal });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return new Response(await response.blob(), response);
}

async function downloadAll(files: string[], signal: AbortSignal) {
  const responses: Response[] = [];
  const queue = files.entries();
  const work = async () => {
    for (const [index, file] of queue) responses[index] = await download(file, signal);
  };
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, work));
  return responses;
}

/** For a language that was chosen after the copy was made. */
async function addTo(cacheName: string, files: string[], signal: AbortSignal) {
  const cache = await caches.open(cacheName);
  for (const file of files)
    if (!(await cache.match(file))) await cache.put(file, await download(file, signal));
}

async function copySite(language: string, signal: AbortSignal) {
  const liveListing = async (): Promise<Listing> => (await download(LISTING, signal)).json();
  const listing = await liveListing();
  const cacheName = COPY_PREFIX + listing.version;
  const [newest] = await copies();
  const own = listing.languages[language] ?? [];
  if (newest === cacheName && (await caches.match(LISTING, { cacheName })))
    return addTo(cacheName, own, signal);

  const files = [...own, ...listing.files];
  const responses = await downloadAll(files, signal);
  // A deploy in the meantime would have left some files of each.
  if ((await liveListing()).version !== listing.version) return;
  // A version that comes back, as after a rollback, must become the newest.
  await caches.delete(cacheName);
  const cache = await caches.open(cacheName);
  // The listing has the pages last, so that a page is never there without its files. Then it goes in itself, as the proof.
  for (const [index, file] of files.entries()) await cache.put(file, responses[index]);
  await cache.put(LISTING, new Response(JSON.stringify(listing)));

  const kept = (await copies()).slice(0, COPIES_KEPT);
  for (const name of await caches.keys()) if (!kept.includes(name)) await caches.delete(name);
}
