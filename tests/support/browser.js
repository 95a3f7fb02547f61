// Headless Chromium, with tabs that keep a list of their errors.

import { chromium } from "playwright-core";
import { findChromium, findHeadlessShell } from "../../scripts/setup/chromium.js";
import { PATIENCE_MS } from "./until.js";

/** `args` are further Chromium switches, and `light` prefers the headless shell. Call `close` on the result when done. */
export async function launchBrowser({ args = [], light = false } = {}) {
  const executablePath = (light && findHeadlessShell()) || (await findChromium());
  if (!executablePath)
    throw new Error("No Chromium was found. `npm test` installs one, or set CHROMIUM to its path.");
  return chromium.launch({ executablePath, args: ["--disable-quic", ...args] });
}

/** One person's browser profile: desktop-sized and in Chinese, unless Playwright's context `options` say otherwise. */
export async function newProfile(browser, options = {}) {
  const profile = await browser.newContext({
    locale: "zh-CN",
    viewport: { width: 1280, height: 800 },
    ...options,
  });
  profile.setDefaultTimeout(PATIENCE_MS);
  return profile;
}

/** A tab of the profile, at `url` if given. `tab.errors` collects its console errors and uncaught exceptions. */
export async function openTab(profile, url) {
  const tab = await profile.newPage();
  tab.errors = [];
  tab.on("pageerror", (error) => tab.errors.push(error.stack ?? String(error)));
  tab.on("console", (message) => {
    if (message.type() === "error") tab.errors.push(`${message.text()} (${message.location().url})`);
  });
  if (url) await tab.goto(url);
  return tab;
}
