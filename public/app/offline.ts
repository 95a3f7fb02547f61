// When the service worker copies the site for offline play. A first visit has a budget to keep: what practice needs is
// kept once the player rests in the lobby, and the rest when the link is idle. A later visit refreshes the whole copy at once.

import { loadBoardArt } from "../board/index.ts";
import { watch } from "../store/store.ts";
import { loadLateStyles, loadPracticeWasm, loadToolsWasm, shippedMaps } from "./assets.ts";

/** Whoever is on their way to a room has gone by now. */
const REST_MS = 2000;
/** Whoever has stayed in the lobby this long is not about to need the link. */
const IDLE_MS = 10_000;

/** Plain HTTP and some in-app browsers have no service worker, and so simply no offline play. */
export async function keepForOffline({
  loaded,
  moved,
}: {
  loaded: Promise<unknown>;
  moved: Promise<unknown>;
}) {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  const returning = workers.controller !== null;
  const installed = new Promise((resolve) => window.addEventListener("appinstalled", resolve));
  const tell = async (message: unknown) => (await workers.ready).active?.postMessage(message);
  await loaded;
  await workers.register("/sw.js");
  if (!returning) {
    inLobbyFor(REST_MS).then(essentials).then(tell).catch(console.warn);
    await Promise.race([moved, installed, inLobbyFor(IDLE_MS)]);
  }
  await tell("keep");
}

function inLobbyFor(ms: number) {
  let timer = 0;
  return new Promise((resolve) =>
    watch(
      ({ scene, busy }) => scene === "lobby" && !busy,
      (resting) => {
        clearTimeout(timer);
        if (resting) timer = setTimeout(resolve, ms);
      },
    ),
  );
}

/** All that this page has fetched, once it has what practice draws. The browser's cache has each of them. */
async function essentials() {
  await Promise.all([
    loadPracticeWasm(),
    loadToolsWasm(),
    loadLateStyles(),
    loadBoardArt(shippedMaps()[0].sheet.theme),
  ]);
  const paths = performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname);
  return [...new Set(paths.filter((path) => path.startsWith("/assets/")))];
}
