// The tour's way through the map editor and the replay viewer, from the lobby and back to it.

import { inRoot } from "../../scripts/lib/paths.js";

/** Calls `stop(name, {})` at each sight. */
export async function tourTools(tab, stop) {
  const click = (selector) => tab.locator(selector).dispatchEvent("click");
  const lookInto = async (name, opener, sight) => {
    await click(opener);
    await tab.locator(sight).first().waitFor();
    await stop(name, {});
    await click(".dialog-panel > .row > button");
  };

  await click(".lobby-extras > :first-child");
  await tab.locator(".editor-glass").waitFor();
  await stop("editor", {});
  await tab.locator(".editor-glass").focus();
  // Solids from side to side cut two spawns off from the other four.
  await tab.keyboard.press("4");
  await tab.keyboard.press("m");
  await tab.keyboard.press("ArrowDown");
  await tab.keyboard.down("Space");
  for (let step = 0; step < 7; step++) await tab.keyboard.press("ArrowLeft");
  await tab.keyboard.up("Space");
  await tab.locator(".editor-fault").first().waitFor();
  await stop("editor-faults", {});
  await lookInto("editor-open", ".editor-actions > :nth-child(1)", "dialog .map-card");
  await lookInto("editor-share", ".editor-actions > :nth-child(2)", "dialog .qr-code");
  await click(".editor-bar > .red");

  await click(".lobby-extras > :last-child");
  await tab.locator(".replay-chooser").waitFor();
  await stop("replay-open", {});
  await tab.locator("input[type=file]").setInputFiles(inRoot("tests/samples/replay-v1.bubblereplay"));
  await tab.locator(".player-stats").first().waitFor({ state: "attached" });
  await click(".replay-play");
  await tab.locator(".timeline > input").fill("915");
  await tab.locator('.player[data-state="trapped"]').waitFor();
  await stop("replay", {});
  await lookInto("replay-result", ".replay-result", "dialog .scores");
  await click(".match-menu > .red");
  await tab.locator("main.lobby").waitFor();
}
