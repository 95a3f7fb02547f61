// Sharing and copying, on plain HTTP too, where there is no `navigator.clipboard`.

import { notify } from "./notices.ts";

/** Gives whether it worked. Call it from a click. */
export const copyQuietly = async (text: string) =>
  copyBySelection(text) ||
  ((await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  )) ??
    false);

/** Copies what is meant for friends, and says whether it worked. */
export const copyText = async (text: string) => notify((await copyQuietly(text)) ? "copied" : "copy-failed");

function copyBySelection(text: string) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  Object.assign(field.style, { position: "fixed", top: "0", opacity: "0" });
  // Outside an open dialog nothing can be selected.
  (focused?.closest("dialog") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

export const canShare = () => "share" in navigator;

/** Through the share sheet, or else the clipboard. Dismissing the sheet is no failure. */
export async function shareText(data: ShareData, copy: string) {
  if (!canShare()) return copyText(copy);
  await navigator
    .share(data)
    .catch((error: DOMException) => (error.name === "AbortError" ? undefined : copyText(copy)));
}
