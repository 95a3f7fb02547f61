// When the service worker may copy the whole site for offline play. A first visit has a budget of
// bytes to keep, so its copy waits for the first move; a later visit renews the copy at once.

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
  await loaded;
  await workers.register("/sw.js");
  if (!returning) await Promise.race([moved, installed]);
  (await workers.ready).active?.postMessage("keep");
}
