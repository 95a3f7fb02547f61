// What the page fetches for each language, and what it does without that.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openTab } from "../support/browser.js";
import { sceneIs } from "../support/controls.js";
import { until } from "../support/until.js";
import { useGame } from "./support/game.js";
import { button, click, copied, shows } from "./support/steps.js";

const game = useGame({ vars: { ADMIN_TOKEN: "a-token-that-opens-the-lighthouse" } });

/** The languages' files and fonts among these addresses, each by its name without the hash. */
const ownFiles = (urls) =>
  urls
    .flatMap(
      (url) =>
        /\/assets\/(en|ko|zh-Hant|(?:zcool-kuaile|huninn|jua)(?:-late)?)-\w+\.\w+$/.exec(url)?.[1] ?? [],
    )
    .sort();

const FIRST_VISITS = [
  { locale: "zh-CN", enter: "进入大厅", lang: "zh-CN", files: ["zcool-kuaile"] },
  { locale: "zh-HK", enter: "進入大廳", lang: "zh-Hant", files: ["huninn", "zh-Hant"] },
  { locale: "ko-KR", enter: "로비 입장", lang: "ko", files: ["jua", "ko"] },
  { locale: "fr-FR", enter: "Enter lobby", lang: "en", files: ["en"] },
];

test("a first visit is in the browser's language, and fetches the words and the font of no other", async (t) => {
  for (const { locale, enter, lang, files } of FIRST_VISITS) {
    const tab = await game.tab(t, { locale });
    await button(tab, enter).waitFor();
    assert.equal(await tab.locator("html").getAttribute("lang"), lang);
    const fetched = () =>
      tab.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    await until(async () => ownFiles(await fetched()).length >= files.length, "the font");
    await tab.evaluate(() => document.fonts.ready);
    assert.deepEqual(ownFiles(await fetched()), files);
    await tab.close();
  }
});

test("without its language's file the page works in Chinese, says why in that language, and changes at a retry", async (t) => {
  game.expectFailedRequests();
  const prepare = (tab) => tab.route("**/ko-*.json", (route) => route.abort());
  const tab = await game.tab(t, { locale: "ko-KR", prepare });
  await shows(tab, "한국어를 불러오지 못했어요");
  await button(tab, "进入大厅").waitFor();
  await tab.unrouteAll();
  await click(tab, "다시 시도");
  await button(tab, "로비 입장").waitFor();
});

test("the offline copy keeps the languages that were used, and no other", async (t) => {
  const relay = await game.relay(t);
  const profile = await game.profile(t, { serviceWorkers: "allow", locale: "zh-TW" });
  const first = await openTab(profile, relay.url);
  await copied(first);
  const kept = async () =>
    ownFiles(
      await first.evaluate(async () => {
        const cache = await caches.open((await caches.keys())[0]);
        return (await cache.keys()).map(({ url }) => url);
      }),
    );
  assert.deepEqual(await kept(), ["huninn", "huninn-late", "zh-Hant"]);
  await click(first, "語言", "한국어");
  await until(async () => (await kept()).length === 6, "Korean to be kept");
  await first.close();

  game.expectFailedRequests();
  relay.goDown();
  await (await profile.newCDPSession(await openTab(profile))).send("Network.clearBrowserCache");
  const tab = await openTab(profile, relay.url);
  await sceneIs(tab, "login");
  await button(tab, "로비 입장").waitFor();
});

test("the pages that run none of the game speak the language too", async (t) => {
  game.expectFailedRequests();
  const prepare = (tab) => tab.route("**/chunk-*.js", (route) => route.abort());
  const tab = await game.tab(t, { locale: "ko-KR", prepare });
  await tab.getByRole("link", { name: "다시 시도" }).waitFor();
  await tab.goto(`${game.server.url}/nowhere`);
  await tab.getByRole("heading", { name: "여기엔 방이 없어요" }).waitFor();
  assert.equal(await tab.getByRole("heading").count(), 1);
  await tab.goto(`${game.server.url}/admin`);
  await tab.getByRole("heading", { name: "등대" }).waitFor();
});
