import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { AxeBuilder } from "@axe-core/playwright";
import { launchBrowser, newProfile, openTab } from "../support/browser.js";
import { startServer } from "../support/server.js";
import { act, eachView, resize, sceneIs, tour } from "../support/tour.js";

const CAST = {
  names: [..."ABCDEFGHJKLMNPQR"].map((letter) => `玩家${letter}`),
  roomName: "房",
  chat: ["你好"],
};
const MOST_TABS = 60;
/** The names that stay stable, and the stops of the tour at which each is on show. */
const STABLE_NAMES = {
  昵称: /^login/,
  进入大厅: /^login/,
  创建房间: /^lobby/,
  快速加入: /^lobby/,
  练习模式: /^lobby/,
  开始游戏: /^room(?!-watching)/,
  离开房间: /^(room|match)/,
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
  return { server, tab: await openTab(profile, server.url) };
}

/** Presses Tab until the control has the focus, which must show at every step. */
async function tabTo(tab, control) {
  await control.waitFor();
  for (let presses = 0; presses < MOST_TABS; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await tab.keyboard.press("Tab");
    const unmarked = await tab.evaluate(() => {
      const focused = document.activeElement;
      return (
        focused !== document.body && getComputedStyle(focused).outlineStyle === "none" && focused.outerHTML
      );
    });
    assert.equal(unmarked, false);
  }
  assert.fail(`Tab never reaches ${control}`);
}

test("axe finds nothing serious, and each stable name is one control", async (context) => {
  const { server, tab } = await visit(context);
  const faults = [];
  await tour(server, tab, CAST, async (scene, views) => {
    // A phone's lobby and room have parts of their own.
    for (const size of ["lobby", "room"].includes(scene)
      ? [
          [390, 844],
          [1366, 768],
        ]
      : [[1366, 768]]) {
      await resize(tab, size);
      for (const [name, where] of Object.entries(STABLE_NAMES)) {
        const count = await tab.getByRole("button", { name }).or(tab.getByRole("textbox", { name })).count();
        if (count !== Number(where.test(scene))) faults.push(`${scene}: ${count} of ${name}`);
      }
      await eachView(tab, size[0] > size[1] ? views : {}, async (view) => {
        const axe = new AxeBuilder({ page: tab }).setLegacyMode().options({ resultTypes: ["violations"] });
        const serious = (await axe.analyze()).violations.filter(({ impact }) =>
          /serious|critical/.test(impact),
        );
        faults.push(
          ...serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${scene}${view}: ${id} ${html}`)),
        );
      });
    }
  });
  assert.deepEqual(faults, []);
});

test("the keyboard alone goes from the login through a match and back, with the focus in sight", async (context) => {
  const { tab } = await visit(context);
  const button = (name) => tab.getByRole("button", { name });
  const press = async (name) => {
    await tabTo(tab, button(name));
    await tab.keyboard.press("Enter");
  };

  await press("怎么玩");
  const itemKeys = tab.locator("dialog .key-guide > :last-child kbd");
  await itemKeys.first().waitFor();
  assert.deepEqual(await itemKeys.allTextContents(), ["E", "Ctrl", "Shift"]);
  await tab.keyboard.press("Escape");
  await tab.locator("button:focus", { hasText: "怎么玩" }).waitFor();

  await press("随机起名");
  await press("进入大厅");
  await press("创建房间");
  await press("小海盗");
  await tab.getByRole("heading", { name: "小海盗" }).waitFor();
  await press("选择地图");
  await press(/^小区10/);
  await button("选择地图: 小区10").waitFor();
  await press("开始游戏");
  await sceneIs(tab, "match");
  await press("离开房间");
  await sceneIs(tab, "lobby");
});

test("the page speaks the browser's language until the switch is used", async (context) => {
  const { tab } = await visit(context, { locale: "en-GB" });
  await tab.getByRole("button", { name: "Enter lobby" }).waitFor();
  assert.equal(await tab.title(), "Bubble Bay");
  await tab.getByRole("button", { name: "中文" }).click();
  await tab.getByRole("button", { name: "进入大厅" }).waitFor();
  await tab.reload();
  await tab.getByRole("textbox", { name: "昵称" }).waitFor();
  assert.equal(await tab.locator("html").getAttribute("lang"), "zh-CN");
  await tab.getByRole("button", { name: "设置" }).click();
  await tab.getByRole("button", { name: "跟随浏览器" }).click();
  await tab.getByRole("dialog", { name: "Settings" }).waitFor();
});

test("each player in a match has a number and an emblem of their own", async (context) => {
  const { tab } = await visit(context);
  await act(tab, "enter", "Ann");
  await act(tab, "startPractice");
  await sceneIs(tab, "match");
  const badges = tab.locator(".player .badge");
  assert.deepEqual((await badges.allTextContents()).sort(), [..."123456"]);
  const emblems = await badges
    .locator("path")
    .evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
  assert.equal(new Set(emblems).size, 6);
});
