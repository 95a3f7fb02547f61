// The rest of the tour, from the lobby: trouble, a series, the other modes, the ends of lessons, and a sofa.

import { puzzles, tutorial } from "../../public/gen/lessons.ts";
import { simulateGamepad, tap, Y } from "../browser/support/gamepad.js";
import { followLessons, solve } from "../browser/support/lessons.js";
import {
  closeDialog,
  count,
  createRoom,
  enter,
  joinRoom,
  leaveResult,
  press,
  sceneIs,
  startPractice,
  type,
  waitFor,
  withSetup,
} from "./controls.js";
import { gather } from "./player.js";
import { dismiss } from "./tour.js";
import { until } from "./until.js";

/** As `tour` does, which must have come first. */
export async function tourEvening(server, tab, { names }, stop, { wait = until } = {}) {
  const comes = (selector) => wait(() => count(tab, selector), selector);
  const underWay = async (player) => {
    await waitFor(tab, ".players");
    await wait(() => !player || player.tick > player.match?.world.startsAt, "the countdown");
    await wait(
      async () => (await count(tab, ".player-stats, .match-note")) && !(await count(tab, ".countdown")),
      "the match",
    );
  };
  const resultComes = async () => {
    await comes("main.result");
    await tab.evaluate(() => document.querySelector(".result-extras > .dark")?.click());
  };

  await joinRoom(tab, "OOOOOO");
  await waitFor(tab, ".notice");
  await stop("lobby-notice", { seen: "tabs" });

  // A series of eight, which the host wins twice.
  const party = await gather(server, names.slice(1, 8), { rules: "party", bots: 0 });
  const [host, ...rivals] = party;
  host.send({ type: "configure", options: { ...host.room.settings.options, wins: 2 } });
  // The tutorial is left at its last step, for later.
  const progress = JSON.stringify({ version: 1, tutorial: "offered", step: tutorial.length - 1 });
  await tab.evaluate((progress) => localStorage.setItem("bubble-bay.progress", progress), progress);
  await tab.goto(`${server.url}/?room=${host.code}`);
  await waitFor(tab, ".login-name input");
  await stop("login-invite", {});
  await enter(tab, names[0], "room");
  await wait(async () => (await count(tab, ".entrance")) === 0, "the entrance to end");
  await stop("room-guest", { seen: "tabs", dialogs: ["help"] });
  for (const number of [1, 2]) {
    host.send({ type: "start" });
    await until(() => party.every(({ match }) => match?.number === number), `match ${number}`);
    await underWay(host);
    await tab.keyboard.press("Space");
    for (const rival of rivals.slice(1)) rival.input(null, "bubble");
    if (number === 1) {
      await wait(async () => (await count(tab, '.player[data-state="dead"]')) >= 6, "six to be out");
      await wait(async () => (await count(tab, ".kill-cam")) === 0, "the downfall to be shown");
      await stop("match-ghosts", {});
    }
    rivals[0].input(null, "bubble");
    await resultComes();
    if (number === 1) {
      host.send({ type: "hold", hold: true });
      await waitFor(tab, ".series-line .green");
      await stop("result-series", {});
    }
    await press(tab, ".result-actions > button");
    if (number === 1) await sceneIs(tab, "room").then(() => stop("room-series", { seen: "tabs" }));
  }
  await waitFor(tab, ".podium-picture img");
  await stop("podium", {});
  await closeDialog(tab);
  for (const mode of ["raid", "brawl"]) {
    host.send({ type: "configure", mode });
    await until(() => host.room.settings.mode === mode, mode);
    await stop(`room-${mode}`, { seen: "scene", dialogs: ["help"] });
  }
  host.send({ type: "start" });
  await until(() => host.match?.number === 3, "the brawl");
  await underWay(host);
  await stop("match-brawl", { dialogs: ["leave"] });
  await tab.evaluate(() => document.querySelector(".match-menu > [aria-haspopup]:nth-child(2)")?.click());
  await press(tab, ":is(.match-menu, .match-menu-keys) > .purple");
  await waitFor(tab, ".last-result");
  await stop("match-last-result", {});
  await closeDialog(tab);
  // A line that is being typed as a match ends goes along to the result.
  if ((await count(tab, "[data-chat-input]")) === 0) await press(tab, ".match-menu > .green");
  await type(tab, "[data-chat-input]", names[0]);
  await tab.evaluate(() => document.querySelector("[data-chat-input]").focus());
  dismiss(party);
  await resultComes();
  await waitFor(tab, ".carried-chat");
  await stop("result-brawl", {});
  await press(tab, ".result-actions > button");
  await withSetup(tab, () => press(tab, ".setup > .setting .choice-key"));
  await waitFor(tab, '[data-code="ends-series"]');
  await stop("room-ending-series", {});
  await closeDialog(tab);
  await press(tab, ".room-bar > .red");
  await sceneIs(tab, "lobby");

  // No goal has more meters.
  const guard = { kind: "shipped", id: "sandcastle" };
  for (const mode of ["raid", "monsters"]) {
    const [host] = await gather(server, names.slice(1, 2), {
      rules: "party",
      mode,
      ...(mode === "monsters" && { map: guard }),
    });
    host.send({ type: "start" });
    await until(() => host.match, "the match");
    await joinRoom(tab, host.code);
    await underWay(host);
    await waitFor(tab, ".match-join");
    if (mode === "raid") await stop("match-latecomer", {});
    await press(tab, ".match-join");
    await waitFor(tab, ".player.mine");
    await stop(`match-${mode}`, {});
    host.send({ type: "remove", member: host.room.members.at(-1).id });
    await waitFor(tab, "dialog [data-code]");
    if (mode === "raid") await stop("interruption", {});
    await closeDialog(tab);
    dismiss([host]);
  }

  await startPractice(tab);
  await underWay();
  await tab.keyboard.press("Space");
  await comes(".match-skip");
  await wait(async () => (await count(tab, ".kill-cam")) === 0, "the downfall to be shown");
  await stop("match-out", { dialogs: ["pause"] });
  await press(tab, ".match-skip");
  await resultComes();
  await stop("result-practice", {});
  await leaveResult(tab);

  await followLessons(tab);
  await press(tab, ".lobby-lessons");
  await waitFor(tab, ".lesson-steps");
  await tab.keyboard.press("Escape");
  await waitFor(tab, "dialog");
  await stop("lesson-paused", {});
  await press(tab, "dialog .dialog-buttons > :nth-child(2)");
  await solve(tab, tutorial.at(-1).id);
  await waitFor(tab, ".lesson-ending");
  await stop("lesson-graduated", {});
  await closeDialog(tab);
  await press(tab, ".puzzle:nth-child(2)");
  await solve(tab, puzzles[0].id);
  await waitFor(tab, ".lesson-ending");
  await stop("puzzle-solved", {});
  await closeDialog(tab);
  await press(tab, ".lessons header > .red");

  if (await tab.evaluate(() => navigator.maxTouchPoints > 0)) return;
  // Three at one screen: two on the keyboard, and a gamepad.
  await createRoom(tab);
  await withSetup(tab, () => press(tab, ".setup > .setting .choice-key:last-child"));
  await tab.evaluate(simulateGamepad);
  await tab.evaluate(() => pad.plug(true));
  await press(tab, ".room-go-keys > [aria-haspopup]");
  await press(tab, ".sofa-keys > .green");
  await tap(tab, Y);
  await until(async () => (await count(tab, ".sofa-keys > .red")) === 2, "two to join");
  await closeDialog(tab);
  await stop("room-sofa", { dialogs: ["sofa", "settings", "help"] });
  await press(tab, ".room-go .big");
  await underWay();
  await stop("match-sofa", {});
}
