import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launchBrowser, newProfile, openTab } from "../support/browser.js";
import { findMisfits } from "../support/misfits.js";
import { startServer } from "../support/server.js";
import { act, DEVICES, eachView, resize, sceneIs, skipPainting, tour } from "../support/tour.js";

/** The widest that the limits allow, in both scripts. */
const LONGEST = {
  names: [..."ABCDEFGHJKLMNPQR"].map((letter, index) => (index % 2 ? "W" : "鑫").repeat(11) + letter),
  roomName: "鑫".repeat(20),
  chat: ["W".repeat(120), "鑫".repeat(120)],
};
const SIZES = {
  desktop: DEVICES.desktop.sizes,
  // Also a tablet either way up, and a phone less its browser's bars.
  touch: [...DEVICES.touch.sizes, [1024, 768], [768, 1024], [375, 630]],
};

let browser;
before(async () => {
  browser = await launchBrowser();
});
after(() => browser.close());

async function visit(context, options) {
  const server = await startServer();
  const profile = await newProfile(browser, { reducedMotion: "reduce", ...options });
  context.after(() => profile.close().then(() => server.stop()));
  return { server, tab: await openTab(profile) };
}

for (const [device, sizes] of Object.entries(SIZES)) {
  test(`nothing overflows, clips or overlaps with the longest names: ${device}`, async (context) => {
    const { server, tab } = await visit(context, DEVICES[device].options);
    await skipPainting(tab.context());
    const misfits = [];
    await tour(server, tab, LONGEST, async (scene, views) => {
      // Each stop begins at the size where the last one ended.
      for (const size of sizes.reverse()) {
        await resize(tab, size);
        await eachView(tab, views, async (view) => {
          for (const language of ["en", "zh"]) {
            await act(tab, "changeSettings", { language });
            const found = await tab.evaluate(findMisfits);
            misfits.push(
              ...found.map((misfit) => `${scene}${view} ${size.join("x")} ${language}: ${misfit}`),
            );
          }
        });
      }
    });
    assert.deepEqual(misfits, []);
    assert.deepEqual(tab.errors, []);
  });
}

test("a match keeps inside a notched phone's safe area", async (context) => {
  const { server, tab } = await visit(context, {
    ...DEVICES.touch.options,
    viewport: { width: 844, height: 390 },
  });
  await tab.goto(server.url);
  const devtools = await tab.context().newCDPSession(tab);
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
  await act(tab, "enter", LONGEST.names[0]);
  await act(tab, "startPractice");
  await tab.locator(".player.mine .player-stats").waitFor();
  await resize(tab, [844, 390]);
  assert.deepEqual(await tab.locator("main").boundingBox(), { x: 47, y: 0, width: 750, height: 369 });
  assert.deepEqual(await tab.evaluate(findMisfits), []);
});

test("a field stays in sight when the on-screen keyboard takes half the window", async (context) => {
  const { server, tab } = await visit(context, {
    ...DEVICES.touch.options,
    viewport: { width: 390, height: 844 },
  });
  await tab.goto(server.url);
  await act(tab, "enter", "Ann");
  await sceneIs(tab, "lobby");
  const field = tab.getByRole("textbox", { name: "输入房号" });
  const { y: resting, height } = await field.boundingBox();
  await field.tap();
  await tab.setViewportSize({ width: 390, height: 380 });
  await tab.waitForFunction(() => document.activeElement.getBoundingClientRect().bottom <= 380);
  assert.equal(await tab.locator("html").getAttribute("data-layout"), "tall");
  assert.equal(Math.round((await field.boundingBox()).height), Math.round(height));
  await tab.setViewportSize({ width: 390, height: 844 });
  await tab.waitForFunction(
    (y) => Math.abs(document.activeElement.getBoundingClientRect().top - y) < 1,
    resting,
  );
});

for (const lost of ["chunk-*.js", "styles-*.css"]) {
  test(`a page that loses ${lost} says so, and loads on a retry`, async (context) => {
    const { server, tab } = await visit(context, { serviceWorkers: "block" });
    await tab.route(`**/${lost}`, (route) => route.abort());
    await tab.goto(server.url);
    await tab.getByText("游戏没能加载").waitFor();
    await tab.unrouteAll();
    await tab.getByRole("link", { name: "重试" }).click();
    await sceneIs(tab, "login");
    await tab.locator("#boot").waitFor({ state: "detached" });
  });
}
