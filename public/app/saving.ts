import { offerFile, share } from "../storage/files.ts";
import { page } from "../store/index.ts";

/** Downloads or shares a file. Where neither is sure to work, the player is told how to get to a real browser. */
export async function saveFile(content: Blob, name: string) {
  if (await offerFile(new File([content], name, { type: content.type }))) return;
  page.interruption = { code: "no-download", room: null };
}

/** For what is meant for friends: the share sheet where there is one. */
export async function shareFile(content: Blob, name: string) {
  if (!(await share(new File([content], name, { type: content.type })))) await saveFile(content, name);
}
