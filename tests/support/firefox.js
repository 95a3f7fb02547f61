// The stock Firefox, over WebDriver BiDi. Its tab has the few methods of Playwright's that the tour and the journey use.

import puppeteer from "puppeteer-core";
import { PATIENCE_MS } from "./until.js";

/** A headless browser with one tab and nothing stored. */
export async function launchFirefox(executablePath) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    protocolTimeout: PATIENCE_MS,
  });
  const [page] = await browser.pages();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack ?? String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  const find = (selector) => page.waitForSelector(selector);
  const tab = {
    keyboard: page.keyboard,
    goto: (url) => page.goto(url),
    readErrors: async () => errors,
    evaluate: (script, argument) => page.evaluate(script, argument),
    click: async (selector) => (await find(selector)).click(),
    fill: async (selector, text) => (await find(selector)).type(text),
    setInputFiles: async (selector, path) => (await find(selector)).uploadFile(path),
    setViewportSize: (size) => page.setViewport(size),
    screenshot: async (options) => Buffer.from(await page.screenshot(options)),
  };
  return { tab, close: () => browser.close() };
}
