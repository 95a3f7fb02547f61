// Handing a file to the player.

import { isInAppWebView } from "../storage/web-view.ts";
import { page } from "../store/index.ts";

/** A browser may go on reading a download's address long after the click. */
const DOWNLOAD_MS = 60_000;

/**
 * Downloads or shares a file. Where neither is sure to work, the player is told how to get to a real browser.
 * The browser replaces whatever the system forbids in the name.
 */
export async function saveFile(content: Blob, name: string) {
  const inApp = isInAppWebView();
  if (inApp && (await share(content, name))) return;
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  if (inApp) page.interruption = { code: "no-download", room: null };
}

/** For what is meant for friends: the share sheet where there is one. */
export async function shareFile(content: Blob, name: string) {
  if (!(await share(content, name))) await saveFile(content, name);
}

/** Whether the share sheet came up. Dismissing it is the player's choice, and no failure. */
async function share(content: Blob, name: string) {
  const files = [new File([content], name, { type: content.type })];
  if (!navigator.canShare?.({ files })) return false;
  return navigator.share({ files }).then(
    () => true,
    (error: DOMException) => error.name === "AbortError",
  );
}
