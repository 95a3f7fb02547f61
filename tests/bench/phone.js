// A slow phone follows an invite link, with an empty cache, into a room whose host starts the moment it is seated.

import { launchBrowser, newProfile, openTab } from "../support/browser.js";
import { gather } from "../support/player.js";
import { startServer } from "../support/server.js";
import { median, note, row, spread } from "./figures.js";
import { startProxy } from "./proxy.js";
import { watchSteal } from "./steal.js";

/** The longest task varies by more than its margin from run to run. */
const RUNS = 31;
const PHONE = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const LINK = { roundTrip: 150, jitter: 0, bytesPerMs: 200 };
const SLOWED = 4;
const PLAYED_TICKS = 450;

/** Runs in the page. It enters a name as soon as it can, and takes each time at the frame that shows the thing. */
function installProbe() {
  const probe = { tasks: [] };
  window.probe = probe;
  new PerformanceObserver((list) =>
    probe.tasks.push(...list.getEntries().map(({ startTime, duration }) => ({ startTime, duration }))),
  ).observe({ type: "longtask" });
  new MutationObserver(() => {
    if (document.body.dataset.scene === "match") probe.countdown ??= performance.now();
  }).observe(document, { subtree: true, attributeFilter: ["data-scene"] });
  addEventListener("bubble-frame", ({ detail: { view, isWhole } }) => {
    if (isWhole) probe.sighted ??= view.tick;
  });
  const look = () => {
    const field = document.querySelector(".login-name input");
    if (field && !probe.field) {
      probe.field = performance.now();
      field.value = "小满";
      field.dispatchEvent(new Event("input"));
      setTimeout(() => field.form.requestSubmit());
    }
    if (document.body?.dataset.scene === "room")
      requestAnimationFrame(() => Object.assign(probe, { seated: performance.now() }));
    else requestAnimationFrame(look);
  };
  look();
}

async function arrive(server, browser, backdrop) {
  const [host] = await gather(server, ["房东"], { rules: "party", bots: 7 });
  const [proxy, profile] = await Promise.all([startProxy(server, LINK), newProfile(browser, PHONE)]);
  try {
    await profile.addInitScript(installProbe);
    const tab = await openTab(profile);
    await (await profile.newCDPSession(tab)).send("Emulation.setCPUThrottlingRate", { rate: SLOWED });
    await tab.goto(`${proxy.url}/?room=${host.code}#${backdrop}`, { waitUntil: "commit" });
    await tab.waitForFunction(() => probe.field, null, { polling: 100 });
    // A gesture, after which there is sound to make too.
    await tab.keyboard.press("a");
    await tab.waitForFunction(() => probe.seated, null, { polling: 100 });
    host.send({ type: "start" });
    await host.ticksPass(PLAYED_TICKS);
    const { field, seated, sighted, countdown, tasks } = await tab.evaluate(() => probe);
    const longest = Math.max(
      0,
      ...tasks
        .filter(({ startTime, duration }) => startTime + duration >= countdown)
        .map(({ duration }) => duration),
    );
    return { field: field / 1000, seated: seated / 1000, longest, sighted: (sighted ?? PLAYED_TICKS) / 30 };
  } finally {
    host.drop();
    await profile.close();
    proxy.stop();
  }
}

export async function phone() {
  const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
  const runs = [];
  try {
    for (let run = 0; run < RUNS; run++) {
      const steal = watchSteal();
      runs.push(await arrive(server, browser, run % 2 ? "sea" : "village"));
      note(JSON.stringify({ ...runs.at(-1), stolen: steal() }));
    }
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
  const rowOf = (figure, key, unit, most) => {
    const values = runs.map((run) => run[key]);
    return row(figure, median(values), unit, { most }, spread(values));
  };
  return [
    rowOf("Invite link to the name field, slow phone", "field", "s", 2.5),
    rowOf("Invite link to seated, slow phone", "seated", "s", 5),
    rowOf("Start of the countdown to a whole board, slow phone", "sighted", "s", 3),
    rowOf("Longest task from the countdown on, slow phone", "longest", "ms", 100),
  ];
}
