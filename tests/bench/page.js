// What a player feels, in Chromium: the delay from key to picture, corrections, frame cost and first download.

import { launchBrowser, newProfile, openTab } from "../support/browser.js";
import { startServer } from "../support/server.js";
import { until } from "../support/until.js";
import { mean, median, percentile, row, spread, sum } from "./figures.js";
import { play } from "./hands.js";
import { startProxy } from "./proxy.js";
import { GameTable } from "./tables.js";

/** Runs in the page. A delay lasts from the key event's own timestamp to the end of the first frame that shows it. */
function installProbe() {
  const ways = { ArrowUp: ["y", -1], ArrowDown: ["y", 1], ArrowLeft: ["x", -1], ArrowRight: ["x", 1] };
  const probe = { moves: [], bubbles: [], scriptMs: [], tideMs: [], frameMs: [] };
  let move;
  let lay;
  window.probe = probe;
  const onKey = ({ code, timeStamp, repeat }) => {
    if (code === "Space") lay = timeStamp;
    else if (code in ways && !repeat) move = { code, at: timeStamp };
  };
  addEventListener("keydown", onKey, true);
  addEventListener("bubble-frame", ({ detail: { view, scriptMs, corrections } }) => {
    const now = performance.now();
    const { view: before, drawnAt } = probe;
    Object.assign(probe, { view, drawnAt: now, corrections });
    if (!before || view.countdown > 0) return;
    probe.scriptMs.push(scriptMs);
    if (view.tide) probe.tideMs.push(scriptMs);
    probe.frameMs.push(now - drawnAt);

    const [was, me] = [before, view].map(({ players }) => players[view.me]);
    const [axis, sign] = ways[move?.code] ?? [];
    if (
      move &&
      me.walking &&
      `arrow${me.facing}` === move.code.toLowerCase() &&
      (me[axis] - was[axis]) * sign > 0
    ) {
      probe.moves.push(now - move.at);
      move = undefined;
    }
    const isFresh = ({ owner, fuse }) => owner === view.me && fuse > 2.3;
    if (lay && view.bubbles.filter(isFresh).length > before.bubbles.filter(isFresh).length) {
      probe.bubbles.push(now - lay);
      lay = undefined;
    }
  });
}

/** A first visit, through a proxy. `act` gets the tab once the name is entered. */
async function visit({ viewport, delay, path = "/" }, server, browser, act) {
  const proxy = await startProxy(server, delay);
  const profile = await newProfile(browser, { viewport });
  await profile.addInitScript(installProbe);
  try {
    const tab = await openTab(profile, proxy.url + path);
    await tab.getByRole("textbox", { name: "昵称" }).fill("Bench");
    await tab.keyboard.press("Enter");
    return await act(tab, proxy);
  } finally {
    await profile.close();
    proxy.stop();
  }
}

/** With scripted players in the other seats, match after match, until the browser's player has been alive for `ticks`. */
async function playOnline(options, server, browser, ticks) {
  const total = { moves: [], bubbles: [], scriptMs: [], tideMs: [], frameMs: [], ticks: 0, corrected: 0 };
  for (let seed = 7; total.ticks < ticks; seed++) {
    const [people, settings] = options.seesTheTide ? [7, { rules: "party", options: { minutes: 2 } }] : [5];
    const table = await GameTable.open(server, seed, { people, waits: true, settings });
    const match = await visit({ ...options, path: `/?room=${table.code}` }, server, browser, async (tab) => {
      await until(() => table.room.members.length === people + 1, "the browser to join");
      table.playsOnce = true;
      table.start();
      await play(tab, 3000 + ((ticks - total.ticks) * 1000) / 29);
      if (options.seesTheTide)
        await tab.waitForFunction(
          () => window.probe.tideMs.length >= 900 || document.body.dataset.scene !== "match",
          null,
          { timeout: 130_000 },
        );
      table.close();
      return tab.evaluate(() => ({ ...window.probe, ...window.probe.corrections() }));
    });
    for (const [key, sofar] of Object.entries(total))
      total[key] = Array.isArray(sofar) ? sofar.concat(match[key]) : sofar + match[key];
  }
  return total;
}

/** These figures lie near their targets, so they are given with their spread. */
const KEY_RUNS = 7;
const FRAME_RUNS = 11;

export async function page() {
  const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
  const near = { roundTrip: 0, jitter: 0 };
  const laptop = { width: 1366, height: 768 };
  try {
    const far = { viewport: laptop, delay: { roundTrip: 150, jitter: 20 } };
    const farRuns = [];
    for (let run = 0; run < KEY_RUNS; run++) farRuns.push(await playOnline(far, server, browser, 1800));
    const large = { viewport: { width: 1920, height: 1080 }, delay: near, seesTheTide: true };
    const slowFrames = [];
    for (let run = 0; run < FRAME_RUNS; run++) {
      const { scriptMs, tideMs } = await playOnline(large, server, browser, 1200);
      slowFrames.push(Math.max(...[scriptMs, tideMs].map((times) => percentile(times, 0.95))));
    }
    const weigh = (path, buttons) =>
      visit({ viewport: laptop, delay: near, path }, server, browser, async (tab, proxy) => {
        for (const name of buttons) await tab.getByRole("button", { name, exact: true }).click();
        // The first key is the moment to count: it lets the service worker begin its offline copy.
        await until(() => tab.evaluate(() => window.probe.view?.countdown === 0), "the end of the countdown");
        return { kilobytes: proxy.downloaded / 1000, requests: proxy.requests };
      });
    const [inRoom, inPractice] = [
      await weigh("/#village", ["创建房间", "开始游戏"]),
      await weigh("/#sea", ["练习模式"]),
    ];

    const ofAll = (key) => farRuns.flatMap((run) => run[key]);
    const delay = (figure, key) =>
      row(
        figure,
        median(ofAll(key)),
        "ms",
        { most: 11 },
        `median of ${ofAll(key).length} keys, at ${Math.round(1000 / mean(ofAll("frameMs")))} frames a second; ` +
          spread(farRuns.map((run) => median(run[key]))),
      );
    const [corrected, ticks] = [sum(ofAll("corrected")), sum(ofAll("ticks"))];
    return [
      delay("Key to drawn movement, at 150 ms", "moves"),
      delay("Key to drawn bubble, at 150 ms", "bubbles"),
      row(
        "Ticks that correct your own position, at 150 ± 20 ms",
        (100 * corrected) / ticks,
        "%",
        { most: 1 },
        `${corrected} of ${ticks}`,
      ),
      row(
        "Script time a frame at 1920×1080, p95, with eight and the tide",
        median(slowFrames),
        "ms",
        { most: 4 },
        `the worse of all frames, and those with the tide; ${spread(slowFrames)}`,
      ),
      row(
        "Transferred from a first visit to the first move, in a room",
        inRoom.kilobytes,
        "KB",
        { most: 400 },
        "headers included",
      ),
      row("Requests meanwhile", inRoom.requests, "", { most: 25 }, "sockets included"),
      row(
        "Transferred up to the first move of practice",
        inPractice.kilobytes,
        "KB",
        { most: 600 },
        `in ${inPractice.requests} requests`,
      ),
    ];
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
