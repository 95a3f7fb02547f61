// Photographs every scene of the real game, and the gallery, into screenshots/ as <scene>-<width>x<height>.png.
// `npm run screenshots -- en` does so in English, and `-- desktop` or `-- touch` for those sizes alone.

import { mkdirSync } from "node:fs";
import { launchBrowser, newProfile, openTab } from "../tests/support/browser.js";
import { startServer } from "../tests/support/server.js";
import { act, DEVICES, eachView, resize, sceneIs, tour } from "../tests/support/tour.js";
import { inRoot } from "./lib/paths.js";

const CASTS = {
  "zh-CN": {
    names:
      "快乐海豚 闪电汤圆 无敌船长 迷糊企鹅 菠萝包 Momo 淘气水母 阿布 幸运河豚 飞天螃蟹 小雨 贪吃海獭 Kiki 旋风布丁 神秘鲸鱼 呆萌海马".split(
        " ",
      ),
    roomName: "周五泡泡大乱斗",
    chat: ["来啦来啦！", "这局我要抢海盗龟", "手下留情，我第一次玩", "开开开 🎉"],
  },
  "en-GB": {
    names:
      "Otter Puffin Captain Dizzy Mango Momo Jellybean Abu Guppy Crabby Drizzle Walrus Kiki Pudding Whale Seahorse".split(
        " ",
      ),
    roomName: "Friday bubble brawl",
    chat: ["Here I am!", "The pirate turtle is mine", "Go easy, it's my first time", "Let's go 🎉"],
  },
};
const LIVELY_AFTER_TICKS = 600;
const HURRY = 3;
/** Drawing every sprite takes long on a busy machine. */
const GALLERY_MS = 180_000;

const wanted = process.argv.slice(2);
const locale = wanted.includes("en") ? "en-GB" : "zh-CN";
const named = Object.keys(DEVICES).filter((device) => wanted.includes(device));

/** Runs in the page: `setPace(rate)` hurries or stops its clock, and with it a practice match. */
function installPace() {
  const realNow = performance.now.bind(performance);
  const realFrame = requestAnimationFrame;
  let [real, shown, rate] = [0, 0, 1];
  performance.now = () => shown + (realNow() - real) * rate;
  window.requestAnimationFrame = (draw) => realFrame(() => draw(performance.now()));
  window.setPace = (pace) => {
    [shown, real, rate] = [performance.now(), realNow(), pace];
  };
}

/** Runs in the page: stops the clock when water is out among bubbles, or at last when anything is wet. */
function stopWhenLively(after) {
  return new Promise((stopped) => {
    addEventListener("bubble-frame", function look({ detail: { view } }) {
      const splashes = view.water.filter(({ age }) => age > 0.15 && age < 0.6).length;
      const me = view.players.find(({ seat }) => seat === view.me);
      const lively = view.tick > after && splashes > 1 && view.bubbles.length > 2;
      if (!lively && !(splashes > 0 && (view.tick > 3 * after || me.state !== "free"))) return;
      removeEventListener("bubble-frame", look);
      window.setPace(0);
      stopped();
    });
  });
}

/** Practice on each map, ending in a defeat. */
async function practise(tab, photograph) {
  const pace = (rate) => tab.evaluate((rate) => window.setPace(rate), rate);
  const maps = await tab.evaluate(async () =>
    (await import("/js/state/index.js")).shippedMaps().map(({ id }) => id),
  );
  for (const id of maps) {
    // Hard bots mostly draw, which would leave no defeat to photograph.
    await act(tab, "startPractice", { level: "normal", map: { kind: "shipped", id } });
    await tab.locator('.countdown[data-count="2"]').waitFor();
    await pace(0);
    if (id === maps[0]) {
      await tab.emulateMedia({ reducedMotion: "reduce" });
      await photograph("countdown");
      await tab.emulateMedia({ reducedMotion: null });
    }
    await pace(HURRY);
    await tab.evaluate(stopWhenLively, LIVELY_AFTER_TICKS);
    await photograph(`match-${id}`);
    await pace(HURRY);
    if (id === maps.at(-1)) break;
    await act(tab, "leaveRoom");
    await sceneIs(tab, "lobby");
  }
  await tab.keyboard.press("Space");
  await tab.locator(".match-skip, .result").waitFor();
  if (await tab.locator(".match-skip").isVisible()) await act(tab, "skipToResult");
  await sceneIs(tab, "result");
  await act(tab, "stayOnResult");
  await photograph("result-lose");
  await act(tab, "leaveRoom");
}

async function photographDevice(browser, server, { options, sizes }) {
  const [width, height] = sizes[0];
  const profile = await newProfile(browser, { ...options, locale, viewport: { width, height } });
  await profile.addInitScript(installPace);
  const tab = await openTab(profile);
  const photograph = async (name, { dialogs } = {}) => {
    console.log(`${name} at ${sizes.map((size) => size.join("x")).join(", ")}`);
    for (const size of sizes) {
      await resize(tab, size);
      await eachView(tab, { dialogs }, async (view) => {
        await tab.waitForFunction(() =>
          document
            .getAnimations()
            .every(
              ({ effect }) =>
                effect.getComputedTiming().endTime === Infinity ||
                effect.getComputedTiming().progress === null,
            ),
        );
        await tab.screenshot({ path: inRoot("screenshots", `${name}${view}-${size.join("x")}.png`) });
      });
    }
  };

  await tab.goto(`${server.url}/?village#village`);
  await sceneIs(tab, "login");
  await photograph("login-village");
  await tour(server, tab, CASTS[locale], photograph);
  await practise(tab, photograph);

  await tab.goto(`${server.url}/gallery`);
  await tab.locator("body[data-ready]").waitFor({ timeout: GALLERY_MS });
  for (const [width, height] of sizes) {
    await tab.setViewportSize({ width, height });
    await tab.screenshot({ path: inRoot("screenshots", `gallery-${width}x${height}.png`), fullPage: true });
  }
  await profile.close();
}

mkdirSync(inRoot("screenshots"), { recursive: true });
const browser = await launchBrowser();
try {
  for (const device of named.length > 0 ? named : Object.keys(DEVICES)) {
    // A server each, so that each finds the lobby empty.
    const server = await startServer();
    await photographDevice(browser, server, DEVICES[device]).finally(() => server.stop());
  }
} finally {
  await browser.close();
}
console.log(`Written to ${inRoot("screenshots")}`);
