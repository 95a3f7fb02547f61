// The tour's way through the sea chart, the lessons, the map editor, the replay viewer and changing devices, from the lobby and back to it.

import { inRoot } from "../../scripts/lib/paths.js";
import { closeDialog, press, sceneIs, type, waitFor } from "./controls.js";

/** Calls `stop(name, {})` at each sight. */
export async function tourActivities(tab, stop) {
  const lookInto = async (name, opener, sight) => {
    await press(tab, opener);
    await waitFor(tab, sight);
    await stop(name, {});
    await closeDialog(tab);
  };

  await press(tab, ".lobby-chart");
  await sceneIs(tab, "adventure");
  await stop("chart", {});
  await lookInto("chart-stage", ".stop[aria-current]", "dialog .thumbnail > img");
  await press(tab, ".chart-bar > .red");

  await press(tab, ".lobby-lessons");
  await waitFor(tab, ".lesson-steps");
  await stop("lesson", {});
  await press(tab, ".lesson-bar > .red");
  await waitFor(tab, ".puzzle");
  await stop("lessons", {});
  await press(tab, ".puzzle:nth-child(11)");
  await waitFor(tab, ".lesson-meter.well");
  await stop("puzzle", {});
  await press(tab, ".lesson-bar > .red");
  await press(tab, ".lessons header > .red");

  await press(tab, ".lobby-editor");
  await waitFor(tab, ".editor-overlay");
  await stop("editor", {});
  await press(tab, ".tryout-button");
  await waitFor(tab, ".tryout-figure");
  await press(tab, ".tryout-run > .red");
  await stop("editor-tryout", {});
  await closeDialog(tab);
  // A change of language draws the board anew.
  await waitFor(tab, ".editor-overlay");
  await tab.evaluate(() => document.querySelector(".editor-overlay").focus());
  // Solids from side to side cut two spawns off from the other four.
  await tab.keyboard.press("4");
  await tab.keyboard.press("m");
  await tab.keyboard.press("ArrowDown");
  await tab.keyboard.down("Space");
  for (let step = 0; step < 7; step++) await tab.keyboard.press("ArrowLeft");
  await tab.keyboard.up("Space");
  await waitFor(tab, ".editor-fault");
  await stop("editor-faults", {});
  await lookInto("editor-open", ".editor-actions > :nth-child(1)", "dialog .map-card");
  await lookInto("editor-share", ".editor-actions > :nth-child(2)", "dialog .qr-code");
  await press(tab, ".editor-actions > :nth-child(1)");
  await tab.setInputFiles("input[type=file]", inRoot("assets/stages/treasure-lantern.txt"));
  await waitFor(tab, ".editor-label");
  await press(tab, ".editor-tabs .choice-key:nth-child(2)");
  await lookInto("editor-rival", ".editor-controls > .button", "dialog .rival-face");
  await press(tab, ".editor-tabs .choice-key:nth-child(3)");
  await press(tab, ".stage-setting .choice-key:nth-child(2)");
  await stop("editor-monsters", {});
  await press(tab, ".editor-tabs .choice-key:nth-child(5)");
  await stop("editor-rules", {});
  await press(tab, ".editor-bar > .red");

  await press(tab, ".lobby-replays");
  await waitFor(tab, ".replay-chooser");
  await stop("replay-open", {});
  await tab.setInputFiles("input[type=file]", inRoot("tests/samples/backup-v1.bubblebackup"));
  await waitFor(tab, "dialog .check.passed");
  await stop("backup", {});
  await closeDialog(tab);
  await waitFor(tab, ".thing-plate");
  await stop("replay-shelf", {});
  await tab.setInputFiles("input[type=file]", inRoot("tests/samples/replay-v1.bubblereplay"));
  await waitFor(tab, ".player-stats");
  await press(tab, ".replay-play");
  await type(tab, ".timeline > input", "915");
  await waitFor(tab, '.player[data-state="trapped"]');
  await stop("replay", {});
  await lookInto("replay-result", ".replay-result", "dialog .scores");
  await press(tab, ".match-menu > .red");
  await sceneIs(tab, "lobby");

  await press(tab, ".lobby-me");
  await press(tab, ".career-kept > .button");
  await waitFor(tab, ".moving-code");
  await stop("lobby-moving", { seen: "tabs" });
  await press(tab, ".moving-foot > .button");
  await waitFor(tab, ".privacy");
  await stop("lobby-privacy", { seen: "tabs" });
  await press(tab, ".moving > .dialog-panel > .row > button");
  await closeDialog(tab);
  await tab.evaluate(() => void location.assign("#move="));
  await waitFor(tab, ".moving-field");
  await stop("lobby-joining", {});
  await closeDialog(tab);
}
