// What one stop of a tour has to show: the scene, its further tabs, and the dialogs that open from it.

import assert from "node:assert/strict";
import { closeDialog, count, press, settled, waitFor } from "./controls.js";

/** The button that opens each dialog, in any language. */
export const OPENERS = {
  help: ":is(.login-extras, .room .corner-buttons) > [aria-haspopup]",
  language: ".login-extras > [aria-haspopup]:last-of-type",
  settings: ":is(.login, .room) .corner-buttons > [aria-haspopup]:nth-last-child(2)",
  rename: ".room-sign > [aria-haspopup]",
  invite: ".room-invite",
  watchers: ".room-sharing > .dark[aria-haspopup]",
  options: ".presets > [aria-haspopup]",
  chat: ".match-menu > .green[aria-haspopup]",
  menu: ".match-menu > [aria-haspopup]:nth-child(2)",
  pause: ".match-menu > .gold[aria-haspopup]",
  leave: ".match-menu > .red",
  maps: ".setup > [aria-haspopup]",
  modes: ".setup .modes > [aria-haspopup]",
  muting: ".chat-form > [aria-haspopup]",
  sofa: ".room-go-keys > [aria-haspopup]",
  record: ".lobby-me",
  daily: ".lobby-daily button",
  ways: ".lobby-more",
  online: ".lobby-online",
  watch: ".room-watch",
};

/** Calls `look` with a short name for each of the pages that take turns within `holder`, and ends on the first. */
async function eachTab(tab, holder, look) {
  const TABS = `${holder} .tabs > .choice > button`;
  const pages = await count(tab, TABS);
  for (let page = 1; page <= Math.max(pages, 1); page++) {
    if (page > 1) await press(tab, `${TABS}:nth-child(${page})`).then(() => settled(tab));
    await look(page > 1 ? `-tab${page}` : "");
  }
  if (pages > 0) await press(tab, TABS);
}

/**
 * Calls `look(shortName, isDialog)` for the scene as it is, for each further tab, and for each of the `dialogs` and its tabs.
 * `seen` leaves out what an earlier stop has shown: the further "tabs", or the whole "scene".
 */
export async function eachView(tab, { dialogs = [], seen }, look) {
  const unseen = new Set(dialogs);
  const inDialog = (await count(tab, "dialog[open]")) > 0;
  await eachTab(tab, inDialog ? "dialog" : "main", async (page) => {
    if (!seen || (seen === "tabs" && !page)) await look(page, inDialog);
    for (const name of unseen) {
      if ((await count(tab, OPENERS[name])) === 0) continue;
      unseen.delete(name);
      await press(tab, OPENERS[name]);
      await waitFor(tab, name === "watch" ? "dialog[open] .watcher-player" : "dialog[open]");
      await settled(tab);
      await eachTab(tab, "dialog", (page) => look(`-${name}${page}`, true));
      await closeDialog(tab);
    }
  });
  // A wide lobby shows in place what a phone's has in this dialog.
  if (await count(tab, 'html[data-layout="wide"]')) unseen.delete("ways");
  assert.deepEqual([...unseen], []);
}
