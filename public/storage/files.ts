// Handing a file to the player.

import { isInAppWebView } from "./web-view.ts";

/** A browser may go on reading a download's address long after the click. */
const DOWNLOAD_MS = 60_000;

/** Whether it has surely been offered. The browser replaces whatever the system forbids in the name. */
export async function offerFile(file: File) {
  const inApp = isInAppWebView();
  if (inApp && (await share(file))) return true;
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  return !inApp;
}

/** Whether the share sheet came up. Dismissing it is the player's choice, and no failure. */
export async function share(file: File) {
  if (!navigator.canShare?.({ files: [file] })) return false;
  return navigator.share({ files: [file] }).then(
    () => true,
    (error: DOMException) => error.name === "AbortError",
  );
}
