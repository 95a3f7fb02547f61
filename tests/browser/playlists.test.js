// Playlists, the bench, the owner's switches, a room that becomes a club, and the poster.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inRoot } from "../../scripts/lib/paths.js";
import { findLayoutFaults } from "../support/layout-faults.js";
import { OPEN_FIELD } from "../support/open-field.js";
import { until } from "../support/until.js";
import { askAs } from "./support/club.js";
import { UPRIGHT_PHONE, useGame } from "./support/game.js";
import { button, chatField, click, enter, scene, shows, watchFor } from "./support/steps.js";
import { skipTo, skipToScene, skipUntil } from "./support/time.js";

const game = useGame();

const posterShows = (tab, dialog) =>
  tab.waitForFunction(
    (dialog) => document.querySelector(`${dialog} .podium-picture img`)?.naturalWidth === 1080,
    dialog,
  );

/** Runs in the page, and notes each text that is drawn on a poster. */
function noteLettering() {
  window.lettered = [];
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    if (this.canvas.width === 1080) lettered.push(text);
    fillText.call(this, text, ...place);
  };
}

test("a host makes a playlist, is asked before ending it, and from its podium makes the room a club", async (t) => {
  const { tab, guest } = await game.hosting(t);
  await click(tab, "0", "赛程", "自己排一个", "提前第 3 局", "删掉第 1 局");
  await tab.getByRole("combobox", { name: "第 2 局的模式" }).selectOption("混战");
  for (const number of [1, 2])
    await tab.getByRole("combobox", { name: `第 ${number} 局的地图` }).selectOption({ index: 0 });
  await click(tab, "就打这个");
  await shows(tab, "第 1/2 局：混战");
  for (const number of [1, 2]) {
    await click(tab, "开始游戏");
    await skipUntil(() => guest.match?.number === number && guest.tick > guest.match.world.startsAt);
    guest.input(null, "bubble");
    await skipToScene(tab, "result");
    if (number === 2) break;
    await click(tab, "等一下", "返回房间", "单局", "继续系列赛");
    await shows(tab, "第 2/2 局：混战");
  }
  await click(tab, "去领奖台");
  await tab.locator('[data-champion="true"]', { hasText: /房东.*6 分/ }).waitFor();
  await click(tab, "下次还约？建个俱乐部", "创建", "俱乐部海报");
  await posterShows(tab, ".poster");
  assert.equal((await until(() => guest.room.club)).name, "房东的俱乐部");
  for (const _ of ["poster", "podium"]) await tab.keyboard.press("Escape");

  const raid = readFileSync(inRoot("assets/raids/oasis.txt"), "utf8").replace("绿洲双营", "自家营地");
  await askAs("阿布", guest.room.club.code, { type: "open" });
  for (const text of [OPEN_FIELD, raid]) await askAs("阿布", guest.room.club.code, { type: "add-map", text });
  await click(tab, "赛程", "修改");
  const ownMaps = () =>
    tab
      .getByRole("combobox", { name: "第 1 局的地图" })
      .getByText(/空地|自家营地/)
      .allTextContents();
  const mode = tab.getByRole("combobox", { name: "第 1 局的模式" });
  await until(async () => String(await ownMaps()) === "空地", "the club's plain map");
  await mode.selectOption("夺宝");
  await until(async () => String(await ownMaps()) === "自家营地", "the club's raid map");
  await tab.getByRole("textbox", { name: "赛程名字" }).fill(" 两局 ");
  await click(tab, "存到俱乐部");
  await tab.locator(".playlist-card", { hasText: /^两局/ }).click();
  await until(() => guest.room.settings.playlist.name === "两局");
  await click(tab, "今晚积分榜");
  await tab.locator(".club-table .mine", { hasText: /房东.*6$/ }).waitFor();
});

test("the bench guesses, cheers and earns the average, and the poster names all twelve", async (t) => {
  const host = await game.host(t);
  const others = [];
  for (const name of "一二三四五六七八九十") others.push(await game.join(t, host.code, `小${name}`));
  const prepare = (tab) => tab.addInitScript(noteLettering);
  const tab = await game.tab(t, { url: `/?room=${host.code}`, prepare, ...UPRIGHT_PHONE });
  await enter(tab, "替补", "room");
  const rounds = [{ mode: "free-for-all", map: { kind: "custom", text: OPEN_FIELD } }];
  host.send({ type: "configure", rules: "party", playlist: { name: "一局", rounds } });
  await shows(tab, "第 1/1 局");
  host.send({ type: "start" });
  await scene(tab, "match");
  await shows(tab, "这局打完就轮到你");
  await button(tab, "猜 房东 会赢").dblclick();
  await shows(tab, "你猜 房东 会赢");
  assert.deepEqual(await tab.evaluate(findLayoutFaults), []);
  await skipTo(button(tab, "给 小一 加油"));
  const hasCheered = await watchFor(tab, '.player[data-seat="1"] .player-cheer');
  await click(tab, "给 小一 加油");
  await until(hasCheered, "the cheer");

  for (const other of others) if (other.member.seat !== null) other.input(null, "bubble");
  await skipToScene(tab, "result");
  await until(() => host.room.standings?.played === 1, "the host to hear the standings");
  const { points } = host.room.standings.contenders.find(({ entrant }) => entrant.name === "替补");
  await shows(tab, `轮休 +${points} 猜中了 +1：替补`);
  assert.deepEqual(await tab.evaluate(findLayoutFaults), []);
  await click(tab, "去领奖台");
  await posterShows(tab, ".podium");
  const lettered = await tab.evaluate(() => lettered);
  assert.deepEqual(
    host.room.members.map(({ name }) => name).filter((name) => !lettered.includes(name)),
    [],
  );
  await tab.getByRole("img", { name: "猜中：1" }).waitFor();
});

test("an owner evens the teams, is offered a playlist for a crowd, and turns chat off", async (t) => {
  const { tab, code, guest } = await game.hosting(t);
  await click(tab, "4 对 4");
  await until(() => guest.room.settings.mode === "four-on-four");
  const teams = () => new Set(guest.room.members.map(({ team }) => team)).size;
  guest.send({ type: "team", team: guest.room.members[0].team });
  await until(() => teams() === 1);
  await click(tab, "均分");
  await until(() => teams() === 2);

  for (const name of "一二三四五六七") await game.join(t, code, name);
  await button(tab, "人多？换个赛程").dblclick();
  await shows(tab, "第 1/6 局：各自乱斗");

  const turn = (name, to) => button(tab.getByRole("dialog").getByRole("group", { name }), to).click();
  await click(tab, "房间设置");
  await turn("聊天", "关");
  await turn("只用随机名", "开");
  await until(() => guest.member.name !== "阿布");
  await tab.reload();
  await tab.getByPlaceholder("聊天已关闭").waitFor();
  assert.ok(await chatField(tab).isDisabled());
});
