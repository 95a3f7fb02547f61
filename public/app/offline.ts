// When the service worker may copy the site for offline play: in any idle scene, and never during a match.

import { currentScene, type Language, languageOf, page, user, watch } from "../store/index.ts";

/** sw.ts copies only while it holds this lock. Taking it away stops a copy, whichever tab asked for that. */
const DOWNLOAD_LOCK = "bubble-bay.downloads";
/** Whoever is only passing through a scene has gone by now. */
const REST_MS = 2000;

const isIdle = () => page.loaded && !page.busy && currentScene() !== "match";

/** Plain HTTP and some in-app browsers have no service worker, and so simply no offline play. */
export function keepForOffline() {
  if (!navigator.serviceWorker || !navigator.locks) return;
  let undo = () => {};
  watch(
    () => isIdle() && languageOf(user.settings, navigator.languages),
    (language) => {
      undo();
      undo = language ? copyAfterRest(language) : stopCopying();
    },
  );
}

/** @returns the way to call it off */
function copyAfterRest(language: Language) {
  const workers = navigator.serviceWorker;
  const calledOff = new AbortController();
  const ask = async () => (await workers.ready).active?.postMessage({ language });
  const askTheNewest = async () => {
    const registration = await workers.register("/sw.js");
    if (registration.active) await registration.update();
    if (!registration.installing && !registration.waiting) await ask();
  };
  const timer = setTimeout(() => askTheNewest().catch(console.warn), REST_MS);
  // A new worker is asked once it has taken over. Work for the old one would hold that up.
  workers.addEventListener("controllerchange", ask, { signal: calledOff.signal });
  return () => {
    clearTimeout(timer);
    calledOff.abort();
  };
}

/** @returns the way to allow it again */
function stopCopying() {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  const hold = (steal: boolean): Promise<unknown> =>
    navigator.locks
      .request(DOWNLOAD_LOCK, { steal }, () => released)
      // Another tab has taken it in turn, and this one is next.
      .catch((error: DOMException) => error.name === "AbortError" && hold(false));
  void hold(true);
  return release;
}
