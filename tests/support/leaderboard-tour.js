// The tour's stops at a full leaderboard. Real runs would take seconds each to check, so the tab is told of made-up ones.

import { closeDialog, press, waitFor } from "./controls.js";
import { OPENERS } from "./views.js";

/** Runs in the page. The player has a run of yesterday's, and the board has the widest figures. */
function fillBoard(names) {
  const day = Math.floor(Date.now() / 86_400_000 + 8 / 24) - 1;
  const score = { count: 180, ticks: 5399 };
  const runs = [{ trial: { kind: "daily", day }, run: { keys: "" }, score, order: 0, state: "waiting" }];
  localStorage["bubble-bay.runs"] = JSON.stringify({ version: 1, runs });
  dispatchEvent(new StorageEvent("storage", { key: "bubble-bay.runs" }));
  const rows = names.map((name, index) => {
    const person = index.toString(16).padStart(4, "0");
    return { place: index + 1, person, name, character: "baobao", score, isLate: index % 2 === 1 };
  });
  const board = {
    type: "board",
    isListed: false,
    players: 23_456,
    rows,
    next: "0",
    wouldBe: 12_345,
    canWatch: true,
  };
  const real = fetch;
  window.fetch = async (path, options) =>
    path === "/api/boards" ? Response.json(board) : real(path, options);
  window.emptyBoard = () => {
    window.fetch = real;
    localStorage.removeItem("bubble-bay.runs");
  };
}

/** From the lobby, and back to it. */
export async function tourLeaderboard(tab, names, stop) {
  await press(tab, OPENERS.daily);
  await waitFor(tab, ".board-blank");
  await tab.evaluate(fillBoard, names.slice(1, 7));
  await press(tab, ".leaderboard .choice-key");
  await waitFor(tab, ".board-rows li");
  await stop("lobby-leaderboard", {});
  await press(tab, ".board-standing > .green");
  await waitFor(tab, "dialog[open] dialog[open]");
  await stop("lobby-leaderboard-consent", {});
  await press(tab, "dialog dialog .red");
  await tab.evaluate(() => emptyBoard());
  await closeDialog(tab);
}
