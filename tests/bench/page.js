// The page in Chromium: the first download, the delay from key to picture, corrections, and the cost of a frame.

import { launchBrowser, newProfile, openTab } from "../support/browser.js";
import { startServer } from "../support/server.js";
import { until } from "../support/until.js";
import { play } from "./keyboard.js";
import { startProxy } from "./proxy.js";
import { median, percentile, row, sum } from "./report.js";
import { openGame } from "./rooms.js";

const NEAR = { roundTrip: 0, jitter: 0 };
const KEY_SECONDS = 45;
const TIDE_FRAMES = 600;

/** Runs in the page. A delay lasts from the key event's own timestamp to the end of the first frame that shows it. */
function installProbe() {
  const ways = { ArrowUp: ["y", -1], ArrowDown: ["y", 1], ArrowLeft: ["x", -1], ArrowRight: ["x", 1] };
  const probe = { moves: [], bubbles: [], phases: [], scriptMs: [], tideMs: [] };
  let move;
  let lay;
  window.probe = probe;
  const onKey = ({ code, timeStamp, repeat }) => {
    if (code === "Space") lay = timeStamp;
    else if (code in ways && !repeat) move = { code, at: timeStamp };
    probe.phases.push(((timeStamp - probe.frameAt) * 0.06 + 1) % 1);
  };
  addEventListener("keydown", onKey, true);
  addEventListener("bubble-frame", ({ detail: { view, scriptMs, corrections } }) => {
    const now = performance.now();
    const before = probe.view;
    Object.assign(probe, { view, corrections, frameAt: document.timeline.currentTime });
    if (!before || view.countdown > 0) return;
    probe[view.tide ? "tideMs" : "scriptMs"].push(scriptMs);

    const [was, me] = [before, view].map(({ players }) => players[view.me]);
    const [axis, sign] = ways[move?.code] ?? [];
    const isTurned = move && me.walking && `arrow${me.facing}` === move.code.toLowerCase();
    if (isTurned && (me[axis] - was[axis]) * sign > 0) {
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

/** Enters a name in a new browser, through a proxy. `options` are those of its profile. */
async function logIn(use, server, path, delay, options) {
  const [proxy, browser] = [await use(startProxy(server, delay)), await use(launchBrowser())];
  const profile = await newProfile(browser, { viewport: { width: 1366, height: 768 }, ...options });
  await profile.addInitScript(installProbe);
  const tab = await openTab(profile, proxy.url + path);
  await tab.getByRole("textbox", { name: "昵称" }).fill("Bench");
  await tab.keyboard.press("Enter");
  return { tab, proxy };
}

/** Seats a browser with seven scripts, and starts a match. */
async function startMatch(use, server, seed, delay, options) {
  const room = await use(openGame(server, seed, { people: 7, options: { minutes: 2 } }));
  const { tab } = await logIn(use, server, `/?room=${room.code}`, delay, options);
  await until(() => room.members.length === 8, "the browser to join");
  room.send(0, { type: "start" });
  return { tab, room };
}

/**
 * A proxy counts every byte that reaches a new browser until the countdown ends, gzipped and with its headers. The
 * service worker is blocked, since the offline copy is made while the page is idle. A visitor who rests in the lobby
 * also fetches its island, which this does not count.
 */
export async function visit(use) {
  const server = await use(startServer());
  const weigh = async (figure, path, buttons) => {
    // The offline copy is made whenever the page is idle, so how much of it has come by now is no count.
    const { tab, proxy } = await logIn(use, server, path, NEAR, { serviceWorkers: "block" });
    for (const name of buttons) await tab.getByRole("button", { name, exact: true }).click();
    await until(() => tab.evaluate(() => probe.view?.countdown === 0), "the end of the countdown");
    await tab.close();
    return row(figure, proxy.downloaded / 1000, "KB", `${proxy.requests} requests`, { most: 650 });
  };
  return [
    await weigh("First visit to first move, in a room", "/#village", ["创建房间", "开始游戏"]),
    await weigh("The same in practice", "/#sea", ["练习模式"]),
  ];
}

/**
 * Chromium plays for 45 s among seven scripts, through a proxy that makes the round trip 150 ± 20 ms. A key's time
 * runs from its event to the end of the first frame that shows it, so the median cannot be much under half a frame.
 */
export async function keys(use) {
  const [server, matches] = [await use(startServer()), []];
  const all = (key) => matches.flatMap((match) => match[key]);
  // A player who is out presses nothing, so a new match makes up the time.
  for (let left = KEY_SECONDS; left > 1; left = KEY_SECONDS - sum(all("ticks")) / 30) {
    const { tab, room } = await startMatch(use, server, matches.length, { roundTrip: 150, jitter: 20 });
    await play(tab, (4 + left) * 1000);
    matches.push(await tab.evaluate(() => ({ ...probe, ...probe.corrections() })));
    room.close();
    await tab.close();
  }
  const quarters = [0, 1, 2, 3].map((at) => all("phases").filter((it) => Math.floor(it * 4) === at).length);
  const delay = (figure, times, more = "") =>
    row(figure, median(times), "ms", `median of ${times.length} keys${more}`);
  const [corrected, ticks] = [sum(all("corrected")), sum(all("ticks"))];
  return [
    delay(
      "Key to drawn movement, at 150 ms",
      all("moves"),
      `; by quarter of a frame: ${quarters.join(", ")}`,
    ),
    delay("Key to drawn bubble, at 150 ms", all("bubbles")),
    row("Ticks that correct your own position", (100 * corrected) / ticks, "%", `${corrected} of ${ticks}`),
  ];
}

/**
 * Chromium draws a match of eight until the tide has run for 600 frames. The time includes any wait for a core.
 */
export async function frames(use) {
  const viewport = { width: 1920, height: 1080 };
  const { tab } = await startMatch(use, await use(startServer()), 1, NEAR, { viewport });
  await play(tab, 30_000);
  const isDone = (frames) => probe.tideMs.length >= frames || document.body.dataset.scene !== "match";
  await tab.waitForFunction(isDone, TIDE_FRAMES, { timeout: 130_000, polling: 500 });
  const { scriptMs, tideMs } = await tab.evaluate(() => probe);
  const p95 = (figure, times) => row(figure, percentile(times, 0.95), "ms", `${times.length} frames`);
  return [
    p95("Script time a frame at 1920×1080, with eight, p95", scriptMs),
    p95("The same in the tide", tideMs),
  ];
}
