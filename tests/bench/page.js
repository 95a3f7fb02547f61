// What a player feels, in Chromium: the delay from key to picture, corrections, frame cost and first download.

import { launchBrowser, newProfile, openTab } from "../support/browser.js";
import { seededRandom } from "../support/random.js";
import { startServer } from "../support/server.js";
import { until } from "../support/until.js";
import { mean, median, percentile, round, row } from "./figures.js";
import { startProxy } from "./proxy.js";
import { cellIndex, Script } from "./script.js";
import { GameTable } from "./tables.js";

const KEYS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };

/** Runs in the page. A delay lasts from the key event's own timestamp to the end of the first frame that shows it. */
function installProbe() {
  const ways = { ArrowUp: ["y", -1], ArrowDown: ["y", 1], ArrowLeft: ["x", -1], ArrowRight: ["x", 1] };
  const probe = { moves: [], bubbles: [], scriptMs: [], frameMs: [] };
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

function sightOf({ blocks, items, bubbles, water, players, me }) {
  const { x, y, power, bubbles: limit } = players[me];
  const blasts = [
    ...bubbles.map((bubble) => ({
      x: Math.floor(bubble.x),
      y: Math.floor(bubble.y),
      power: players[bubble.owner].power,
    })),
    ...water.map(({ cell, reach }) => ({ x: cell[0], y: cell[1], reach })),
  ];
  const canLay = bubbles.filter(({ owner }) => owner === me).length < limit;
  return { blocks, blasts, items: items.map(({ cell }) => cellIndex(cell)), me: { x, y, power, canLay } };
}

/** Plays with real key events for `ms`, or until it is out. */
async function play(tab, ms) {
  const script = new Script(seededRandom(1));
  let held = null;
  for (const end = performance.now() + ms; performance.now() < end; ) {
    const view = await tab.evaluate(async () => {
      await new Promise((resolve) => setTimeout(resolve, 20));
      return window.probe.view;
    });
    if (view?.players[view.me].state === "dead") return;
    if (!view || view.countdown > 0 || view.players[view.me].state !== "free") continue;
    const { hold, press } = script.keys(sightOf(view), true);
    if (press) await tab.keyboard.press("Space");
    if (hold === held) continue;
    if (hold) await tab.keyboard.down(KEYS[hold]);
    if (held) await tab.keyboard.up(KEYS[held]);
    held = hold;
  }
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

/** With five scripted players, match after match, until the browser's player has been alive for `ticks`. */
async function playOnline(options, server, browser, ticks) {
  const total = { moves: [], bubbles: [], scriptMs: [], frameMs: [], ticks: 0, corrected: 0 };
  for (let seed = 7; total.ticks < ticks; seed++) {
    const table = await GameTable.open(server, seed, 5);
    const match = await visit({ ...options, path: `/?room=${table.code}` }, server, browser, async (tab) => {
      await until(() => table.room.members.length === 6, "the browser to join");
      table.start();
      await play(tab, 3000 + ((ticks - total.ticks) * 1000) / 29);
      table.close();
      return tab.evaluate(() => ({ ...window.probe, ...window.probe.corrections() }));
    });
    for (const [key, sofar] of Object.entries(total))
      total[key] = Array.isArray(sofar) ? sofar.concat(match[key]) : sofar + match[key];
  }
  return total;
}

const fps = ({ frameMs }) => Math.round(1000 / mean(frameMs));

export async function page() {
  const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
  const near = { roundTrip: 0, jitter: 0 };
  const laptop = { width: 1366, height: 768 };
  try {
    const far = await playOnline(
      { viewport: laptop, delay: { roundTrip: 150, jitter: 20 } },
      server,
      browser,
      1800,
    );
    const large = await playOnline(
      { viewport: { width: 1920, height: 1080 }, delay: near },
      server,
      browser,
      1200,
    );
    const weigh = (path, buttons) =>
      visit({ viewport: laptop, delay: near, path }, server, browser, async (tab, proxy) => {
        for (const name of buttons) await tab.getByRole("button", { name, exact: true }).click();
        // The first key is the moment to count: it lets the service worker begin its offline copy.
        await until(() => tab.evaluate(() => window.probe.view?.countdown === 0), "the end of the countdown");
        return proxy.downloaded / 1000;
      });
    const weights = [await weigh("/#village", ["创建房间", "开始游戏"]), await weigh("/#sea", ["练习模式"])];

    const delay = (figure, delays) =>
      row(
        figure,
        median(delays),
        "ms",
        { most: 25 },
        `median of ${delays.length} keys, at ${fps(far)} frames a second`,
      );
    return [
      delay("Key to drawn movement, at 150 ms", far.moves),
      delay("Key to drawn bubble, at 150 ms", far.bubbles),
      row(
        "Ticks that correct your own position, at 150 ± 20 ms",
        (100 * far.corrected) / far.ticks,
        "%",
        { most: 1 },
        `${far.corrected} of ${far.ticks}`,
      ),
      row(
        "Script time a frame at 1920×1080, p95",
        percentile(large.scriptMs, 0.95),
        "ms",
        { most: 4 },
        `${large.scriptMs.length} frames, median ${round(median(large.scriptMs))} ms`,
      ),
      row(
        "Transferred from first visit to first move",
        Math.max(...weights),
        "KB",
        { most: 600 },
        `${weights.map(round).join(" in a room, ")} in practice; headers included`,
      ),
    ];
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
