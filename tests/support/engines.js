// One tab in Chromium, WebKit or Firefox. Playwright cannot drive the last two as a system installs them.

import { ENGINES } from "../../scripts/setup/engines.js";
import { launchBrowser, newProfile, openTab } from "./browser.js";
import { launchFirefox } from "./firefox.js";
import { launchWebKit } from "./webkit.js";

async function launchChromium(_, options) {
  const browser = await launchBrowser();
  const tab = await openTab(await newProfile(browser, options));
  tab.readErrors = async () => tab.errors;
  return { tab, close: () => browser.close() };
}

const LAUNCHERS = { chromium: launchChromium, webkit: launchWebKit, firefox: launchFirefox };

/**
 * Gives `{tab, close}`. Every engine's tab has `goto`, `evaluate`, `click`, `fill`, `keyboard`, `setInputFiles`,
 * `setViewportSize`, `screenshot` and `readErrors`. Only Chromium heeds Playwright's context `options`.
 */
export const launchEngine = async (engine, options = {}) =>
  LAUNCHERS[engine](await ENGINES[engine].find(), options);
