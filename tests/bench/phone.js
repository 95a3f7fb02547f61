// A slow phone follows an invite link, with an empty cache, into a room whose host starts the moment it is seated.

import { launchBrowser, newProfile, openTab } from "../support/browser.js";
import { gather } from "../support/player.js";
import { startServer } from "../support/server.js";
import { withCleanup } from "./cleanup.js";
import { startProxy } from "./proxy.js";
import { median, range, row } from "./report.js";

const RUNS = 5;
const PHONE = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const LINK = { roundTrip: 150, jitter: 0, bytesPerMs: 200 };
const SLOWED = 4;
const PLAYED_TICKS = 210;

/** Runs in the page. It enters a name as soon as it can, and takes each time at the frame that shows the thing. */
function installProbe() {
  const probe = { longest: 0 };
  window.probe = probe;
  new PerformanceObserver((list) => {
    for (const { startTime, duration } of list.getEntries())
      if (startTime + duration >= probe.countdown) probe.longest = Math.max(probe.longest, duration);
  }).observe({ type: "longtask" });
  new MutationObserver(() => {
    if (document.body.dataset.scene === "match") probe.countdown ??= performance.now();
  }).observe(document, { subtree: true, attributeFilter: ["data-scene"] });
  addEventListener("bubble-frame", ({ detail: { view, isWhole } }) => {
    if (isWhole) probe.wholeAt ??= view.tick;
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

async function arrive(use, server, browser, backdrop) {
  const host = await use((await gather(server, ["房东"], { rules: "party", bots: 7 }))[0]);
  const [proxy, profile] = [await use(startProxy(server, LINK)), await use(newProfile(browser, PHONE))];
  await profile.addInitScript(installProbe);
  const tab = await openTab(profile);
  await (await profile.newCDPSession(tab)).send("Emulation.setCPUThrottlingRate", { rate: SLOWED });
  const reaches = (step) => tab.waitForFunction((step) => window.probe?.[step] >= 0, step, { polling: 100 });
  await tab.goto(`${proxy.url}/?room=${host.code}#${backdrop}`, { waitUntil: "commit" });
  await reaches("field");
  // A gesture, after which there is sound to make too.
  await tab.keyboard.press("a");
  await reaches("seated");
  host.send({ type: "start" });
  await host.ticksPass(PLAYED_TICKS);
  await reaches("wholeAt");
  const { field, seated, wholeAt, longest } = await tab.evaluate(() => probe);
  return { field: field / 1000, seated: seated / 1000, whole: wholeAt / 30, longest };
}

/**
 * The screen is 844×390 at twice the density. The phone has a quarter of the speed of whichever machine runs this,
 * and its tasks are watched for 7 s from the start of a match of eight.
 */
export async function phone(use) {
  const [server, browser, runs] = [await use(startServer()), await use(launchBrowser()), []];
  for (let run = 0; run < RUNS; run++)
    runs.push(await withCleanup((use) => arrive(use, server, browser, run % 2 ? "sea" : "village")));
  const rowOf = (figure, key, unit, target) => {
    const values = runs.map((run) => run[key]);
    return row(`${figure}, slow phone`, median(values), unit, `${RUNS} runs, ${range(values)}`, target);
  };
  return [
    rowOf("Invite link to the name field", "field", "s", { most: 2.5 }),
    rowOf("Invite link to a seat", "seated", "s", { most: 5 }),
    rowOf("Start of the countdown to a whole board", "whole", "s", { most: 3 }),
    rowOf("Longest task from the countdown on", "longest", "ms"),
  ];
}
