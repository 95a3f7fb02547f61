// WebKitGTK, Safari's engine, over WebDriver. Its tab has the few methods of Playwright's that the tour and the journey use.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { By, Key, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { holds, waitFor } from "./controls.js";

const SCREEN = "2048x1400x24";
/** On an emulated GPU a frame takes seconds, and a screenshot meanwhile lacks whatever is animated. */
const WITHOUT_GPU = { WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
const KEYS = {
  Space: Key.SPACE,
  Enter: Key.RETURN,
  Escape: Key.ESCAPE,
  ArrowUp: Key.ARROW_UP,
  ArrowDown: Key.ARROW_DOWN,
  ArrowLeft: Key.ARROW_LEFT,
  ArrowRight: Key.ARROW_RIGHT,
};

/** Runs in the page. */
function collectErrors() {
  window.errors ??= [];
  const report = console.error;
  console.error = (...parts) => errors.push(parts.join(" ")) && report(...parts);
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(`${reason}\n${reason?.stack}`));
}

/** Runs in the page. A screenshot waits for the next paint, which a still page never has. */
function keepPainting() {
  const speck = document.body.appendChild(document.createElement("div"));
  speck.style.cssText = "position: fixed; top: 0; left: 0; width: 1px; height: 1px";
  speck.animate({ backgroundColor: ["#0001", "#0002"] }, { duration: 300, iterations: Infinity });
  return speck;
}

class Tab {
  #driver;

  constructor(driver) {
    this.#driver = driver;
    const keys = (key, ...moves) =>
      moves.reduce((actions, move) => actions[move](KEYS[key] ?? key), driver.actions()).perform();
    this.keyboard = {
      down: (key) => keys(key, "keyDown"),
      up: (key) => keys(key, "keyUp"),
      press: (key) => keys(key, "keyDown", "keyUp"),
    };
  }

  /** WebDriver cannot run a script ahead of the page's own, so errors are collected from its `load` on. */
  async goto(url) {
    await this.#driver.get(url);
    await this.evaluate(collectErrors);
  }

  readErrors() {
    return this.evaluate(() => window.errors);
  }

  evaluate(script, ...argument) {
    return this.#driver.executeScript(script, ...argument.filter((given) => given !== undefined));
  }

  async click(selector) {
    await (await this.#find(selector)).click();
  }

  async fill(selector, text) {
    const field = await this.#find(selector);
    await field.clear();
    await field.sendKeys(text);
  }

  async setInputFiles(selector, path) {
    await (await this.#find(selector)).sendKeys(path);
  }

  async setViewportSize({ width, height }) {
    const window = this.#driver.manage().window();
    const outer = await window.getRect();
    const [innerWidth, innerHeight] = await this.evaluate(() => [innerWidth, innerHeight]);
    await window.setRect({
      width: width + outer.width - innerWidth,
      height: height + outer.height - innerHeight,
    });
    await holds(this, ([width, height]) => innerWidth === width && innerHeight === height, [width, height]);
  }

  async screenshot({ path, fullPage } = {}) {
    const png = await (fullPage ? this.#wholePage() : this.#window());
    if (path) writeFileSync(path, png);
    return png;
  }

  async #window() {
    const speck = await this.evaluate(keepPainting);
    const png = await this.#driver.takeScreenshot();
    await this.evaluate((speck) => speck.remove(), speck);
    return Buffer.from(png, "base64");
  }

  /** WebDriver photographs only the window, so this scrolls and joins the pictures. */
  async #wholePage() {
    const [width, step, height] = await this.evaluate(() => [
      innerWidth,
      innerHeight,
      document.documentElement.scrollHeight,
    ]);
    const page = new PNG({ width, height });
    for (let top = 0; top < height; top += step) {
      const reached = await this.evaluate((top) => {
        scrollTo(0, top);
        return scrollY;
      }, top);
      PNG.bitblt(PNG.sync.read(await this.#window()), page, 0, 0, width, step, 0, reached);
    }
    return PNG.sync.write(page);
  }

  async #find(selector) {
    await waitFor(this, selector);
    return this.#driver.findElement(By.css(selector));
  }
}

/** A browser with one tab and nothing stored, on a display of its own. */
export async function launchWebKit(driverPath) {
  const display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", SCREEN, "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  process.once("exit", () => display.kill());
  const [number] = await once(display.stdout, "data");
  const env = { ...process.env, ...WITHOUT_GPU, DISPLAY: `:${String(number).trim()}`, GDK_BACKEND: "x11" };
  // Its sandbox cannot start as root, as in a container.
  if (process.getuid() === 0) env.WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS = "1";
  const service = new DriverService.Builder(driverPath).setLoopback(true).setEnvironment(env).build();
  const stop = () => service.kill().then(() => display.kill());
  try {
    const driver = WebDriver.createSession(new Executor(new HttpClient(await service.start())), {});
    await driver.getSession();
    return { tab: new Tab(driver), close: () => driver.quit().finally(stop) };
  } catch (error) {
    await stop();
    throw error;
  }
}
