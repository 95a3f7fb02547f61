// A club as its members see it: making one, coming by its link, its room, its tables, and its keepers' powers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import AxeBuilder from "@axe-core/playwright";
import { csvOf } from "../../public/scenes/club/csv.ts";
import { OPEN_FIELD } from "../support/open-field.js";
import { keptFor } from "../support/person.js";
import { Player } from "../support/player.js";
import { sample } from "../support/samples.js";
import { LONGEST } from "../support/sweep.js";
import { until } from "../support/until.js";
import { askAs, foundClub, tourClub } from "./support/club.js";
import { UPRIGHT_PHONE, useGame } from "./support/game.js";
import { A, B, padTo, simulateGamepad, tap } from "./support/gamepad.js";
import { button, click, enter, scene, shows } from "./support/steps.js";
import { go, skipToScene, skipUntil } from "./support/time.js";

const game = useGame();

const stored = (tab, key) =>
  tab.evaluate((key) => JSON.parse(localStorage[`bubble-bay.${key}`] ?? "{}"), key);
const clubNames = async (tab) => ((await stored(tab, "clubs")).clubs ?? []).map(({ name }) => name);
const codeIn = (tab) => new URL(tab.url()).searchParams.get("club");
const inside = (tab) => tab.locator("main.club").waitFor();
const agree = (tab, verb) => button(tab.getByRole("dialog", { name: verb }), verb).click();
const roster = async (code) => (await askAs("房东", code, { type: "open" })).reply.members;
/** A page looks at its club every 15 s. */
const lookAgain = (tab) => tab.evaluate(() => skipAndDraw(16_000));

async function founder(t, options) {
  const tab = await game.visitor(t, options);
  await click(tab, "俱乐部", "螃蟹");
  await tab.getByRole("textbox", { name: "俱乐部的名字" }).fill("周五泡泡夜");
  await button(tab, "创建").evaluate((make) => make.click() ?? make.click());
  await inside(tab);
  await until(() => codeIn(tab), "the club's address");
  return tab;
}

async function invited(t, code, name, options) {
  const tab = await game.tab(t, { url: `/?club=${code}`, ...options });
  await shows(tab, "周五泡泡夜");
  await enter(tab, name, "club");
  return tab;
}

test("a club is made once, outlasts a reload, and is in the list after Back and on the server", async (t) => {
  const tab = await founder(t);
  const code = codeIn(tab);
  await tab.reload();
  await inside(tab);
  await tab.goBack();
  await scene(tab, "lobby");
  assert.deepEqual(await stored(tab, "clubs"), {
    version: 1,
    clubs: [{ code, name: "周五泡泡夜", emblem: 3 }],
  });
  const { key } = await stored(tab, "person");
  await skipUntil(async () => `club/${code.slice(0, 6)}` in (await keptFor(game.server, key)));

  // Safari erases a page's storage, and leaves its cookie.
  await tab.evaluate(() => localStorage.clear());
  await tab.goto(`${game.server.url}/?club=${code}`);
  await enter(tab, "小满", "club");
  await button(tab, "管理").waitFor();
  assert.deepEqual(
    (await roster(code)).map(({ name }) => name),
    ["小满", "房东"],
  );
});

test("the list of version 1 opens, and a club that is gone says so and leaves it", async (t) => {
  game.expectFailedRequests();
  const tab = await game.visitor(t, { storage: { clubs: sample("clubs-v1.json", "utf8") } });
  await click(tab, "俱乐部", "Class 4B");
  await shows(tab, "进不去");
  assert.deepEqual(await clubNames(tab), ["周五泡泡夜"]);
  await tab.goto(`${game.server.url}/?club=K7MQ4XHT9WCE`);
  await tab.getByRole("alert").filter({ hasText: "俱乐部" }).waitFor();
  await button(tab, "去大厅看看").waitFor();
});

test("the join field takes a club's code or link, and deleting everything leaves the club", async (t) => {
  const code = await foundClub();
  const tab = await game.visitor(t);
  for (const typed of [` ${code.toLowerCase()} `, `快来 https://example.com/？club＝${code}，等你`]) {
    await tab.getByRole("textbox", { name: "输入房号" }).fill(typed);
    await click(tab, "加入");
    await inside(tab);
    await click(tab, "回大厅");
  }
  assert.equal((await roster(code)).length, 2);
  await tab
    .getByRole("textbox", { name: "输入房号" })
    .fill(`https://bay.club/?room=${(await game.host(t)).code}`);
  await click(tab, "加入", "离开房间");
  await tab.locator(".lobby-me").click();
  await click(tab, "换设备");
  await click(tab, "我的设备", "删除服务器上的一切", "删除");
  await until(async () => (await clubNames(tab)).length === 0, "the list to empty");
  assert.equal((await roster(code)).length, 1);
});

test("a club's room leads back to the club, whose table, file and replay then have the match", async (t) => {
  game.expectFailedRequests();
  const code = await foundClub();
  const room = (await askAs("房东", code, { type: "play" })).reply.code;
  const host = await Player.visit(game.server, room, "房东");
  t.after(() => host.drop());
  host.send({ type: "configure", bots: 0, map: { kind: "custom", text: OPEN_FIELD } });

  const tab = await game.tab(t, { url: `/?room=${room}` });
  await enter(tab, "=1+1");
  await tab.locator('[data-code="not-a-member"]').waitFor();
  await tab.goto(`${game.server.url}/?club=${code}`);
  await enter(tab, "=1+1", "club");
  await shows(tab, "1 人在房间里");
  await button(tab, "加入他们！").dblclick();
  await scene(tab, "room");
  await tab.reload();
  await scene(tab, "room");
  assert.equal(new URL(tab.url()).search, `?club=${code}&room=${room}`);
  host.send({ type: "start" });
  await go(tab);
  await host.go();
  host.input(null, "bubble");
  await skipToScene(tab, "result");
  await skipUntil(
    async () => (await askAs("房东", code, { type: "history", from: 0 })).reply.matches[0]?.hasReplay,
  );
  await skipToScene(tab, "room");
  await tab.goBack();
  await inside(tab);

  const [download] = await Promise.all([tab.waitForEvent("download"), click(tab, "存为表格")]);
  assert.equal(
    readFileSync(await download.path(), "utf8"),
    '\uFEFF"名次","名字","积分","局数","胜场","猜中"\r\n1,"\t=1+1",3,1,1,0\r\n2,"\t房东",1,1,0,0\r\n',
  );
  await click(tab, "对局", "回放");
  await tab.locator('body[data-scene="replay"] canvas').first().waitFor();
  await tab.goBack();
  await button(tab, "回放").waitFor();

  const { person } = await stored(tab, "person");
  await askAs("房东", code, { type: "set-role", person, role: "keeper" });
  await lookAgain(tab);
  await click(tab, "作废");
  await agree(tab, "作废");
  await click(tab, "积分榜");
  await shows(tab, "还没打过");
  await click(tab, "对局", "恢复", "积分榜");
  await shows(tab, "我排第 1");

  // The room closes while the tab is away.
  await click(tab, "加入他们！");
  await scene(tab, "room");
  await tab.evaluate(
    ([code, room]) => {
      addEventListener(
        "pagehide",
        () =>
          (sessionStorage["bubble-bay.seat"] = JSON.stringify({ code: room, token: "gone", name: "=1+1" })),
      );
      history.replaceState(history.state, "", `/?club=${code}&room=${room}`);
    },
    [code, "AAAAAA"],
  );
  await tab.reload();
  await inside(tab);
  assert.equal(await tab.locator("dialog[open]").count(), 0);
});

test("a keeper approves, removes, readmits, renews the link and deletes, and the member's page follows", async (t) => {
  game.expectFailedRequests();
  const keeper = await founder(t);
  const code = codeIn(keeper);
  await click(keeper, "管理");
  await keeper.getByRole("group", { name: "新人要批准" }).getByRole("button", { name: "开" }).click();
  await keeper
    .locator('option[value="Asia/Tokyo"]', { hasText: "GMT+9 日本" })
    .waitFor({ state: "attached" });
  await keeper
    .getByRole("group", { name: "新人要批准" })
    .getByRole("button", { name: "开", pressed: true })
    .waitFor();
  await keeper.keyboard.press("Escape");
  const member = await invited(t, code, "阿布");
  await shows(member, "等待批准");
  await click(keeper, "成员", "批准");
  await keeper.getByRole("button", { name: /阿布/ }).click();
  await lookAgain(member);
  await inside(member);
  assert.equal(await button(member, "管理").count(), 0);

  await click(keeper, "移出");
  await agree(keeper, "移出");
  await button(keeper, "请回来").waitFor();
  await lookAgain(member);
  await shows(member, "你不在这个俱乐部里");
  await click(keeper, "请回来", "管理", "换新链接");
  await agree(keeper, "换新链接");
  await until(() => codeIn(keeper) !== code, "the new link");
  await shows(keeper, `?club=${codeIn(keeper)}`);
  await lookAgain(member);
  await until(() => codeIn(member) === codeIn(keeper), "the member to learn it");

  await keeper.keyboard.press("Escape");
  await click(keeper, "管理", "解散俱乐部");
  await agree(keeper, "解散俱乐部");
  await scene(keeper, "lobby");
  await lookAgain(member);
  await shows(member, "进不去");
  assert.deepEqual([await clubNames(keeper), await clubNames(member)], [[], []]);
});

test("a device that has been cut off comes in as a new person", async (t) => {
  game.expectFailedRequests();
  const code = await foundClub();
  const [{ person }] = await roster(code);
  const storage = { person: JSON.stringify({ version: 1, key: "a".repeat(32), person, copy: "1" }) };
  const tab = await game.tab(t, { url: `/?club=${code}`, storage });
  await enter(tab, "阿布", "club");
  await inside(tab);
  assert.deepEqual(
    (await roster(code)).map(({ name, role }) => `${name} ${role}`),
    ["房东 founder", "阿布 member"],
  );
});

test("a map goes onto the shelf and back into one's own", async (t) => {
  const tab = await founder(t);
  await click(tab, "收藏", "添加地图");
  await tab
    .locator("dialog input[type=file]")
    .setInputFiles({ name: "map.txt", mimeType: "text/plain", buffer: Buffer.from(OPEN_FIELD) });
  await click(tab, "存一份");
  await button(tab, "已存好").waitFor();
  await click(tab, "删除 空地");
  await agree(tab, "删除");
  await shows(tab, "0 / 30");
  await click(tab, "添加地图");
  await tab.getByRole("dialog").getByRole("button", { name: /空地/ }).click();
  await shows(tab, "1 / 30");
});

test("a gamepad alone makes a club, enters its room and comes back", async (t) => {
  const tab = await game.visitor(t, { prepare: (tab) => tab.addInitScript(simulateGamepad) });
  await tab.evaluate(() => pad.plug(true));
  for (const name of ["俱乐部", "创建", "成员", "开玩！"]) {
    await padTo(tab, button(tab, name));
    await tap(tab, A);
  }
  await scene(tab, "room");
  await tap(tab, B);
  await inside(tab);
});

test("a name stays text in a spreadsheet", () => {
  const names = ["=1+1", "+1", "-1", "@a", "007", "1/2", "TRUE", 'a,"b"'];
  assert.equal(
    csvOf(
      ["n", "name"],
      names.map((name) => [1, name]),
    ),
    `\uFEFF"n","name"\r\n${[...names.slice(0, -1), 'a,""b""'].map((name) => `1,"\t${name}"\r\n`).join("")}`,
  );
});

test("axe finds nothing serious in a club", async (t) => {
  const tab = await game.tab(t, { url: null, painted: true, ...UPRIGHT_PHONE });
  const faults = [];
  await tourClub(tab, LONGEST, async (stop) => {
    const axe = new AxeBuilder({ page: tab }).setLegacyMode().options({ resultTypes: ["violations"] });
    const serious = (await axe.analyze()).violations.filter(({ impact }) => /serious|critical/.test(impact));
    faults.push(...serious.map(({ id, nodes }) => `${stop}: ${id} ${nodes[0].html}`));
  });
  assert.deepEqual(faults, []);
});
