// The tour's way through publishing a map, and the maker's own maps. The match that it takes is played outside the tab.

import { closeDialog, count, press, sceneIs, type, waitFor } from "./controls.js";
import { numberedMap, proofOf } from "./plaza.js";

/** Runs in the page. */
function dropFile(text) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "map.txt"));
  dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
}

/** Runs in the page, as if another tab had played the match. */
function keepProof(proof) {
  const key = "bubble-bay.publishing";
  localStorage[key] = JSON.stringify({ version: 1, proofs: [proof] });
  dispatchEvent(new StorageEvent("storage", { key }));
}

/** From the lobby, and back to it. The map is withdrawn again. */
export async function tourPublishing(tab, names, stop, wait) {
  const text = numberedMap(5461);
  await press(tab, ".lobby-editor");
  await waitFor(tab, ".editor-overlay");
  await tab.evaluate(dropFile, text);
  await waitFor(tab, '.saving-mark[data-state="loose"]');
  await press(tab, ".publish-button");
  await type(tab, ".publish-step .field", names[0].repeat(2));
  await stop("publish", {});
  await tab.evaluate(keepProof, { text, file: proofOf(text) });
  await waitFor(tab, '.publish-step:last-child[data-done="true"]');
  await press(tab, '.publish-foot [data-main][aria-busy="false"]');
  await wait(() => count(tab, ".published"), "the map to be published");
  await stop("published", {});
  await press(tab, ".published-ways > :last-child > :last-child");
  await waitFor(tab, ".my-map img");
  await stop("published-maps", {});
  await press(tab, ".my-map-buttons > .red");
  await press(tab, ".my-map dialog .dialog-buttons > .red");
  await waitFor(tab, ".my-maps .shelf-empty");
  await closeDialog(tab);
  await press(tab, ".editor-bar > .red");
  await sceneIs(tab, "lobby");
}
