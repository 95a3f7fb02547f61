import assert from "node:assert/strict";
import { openAsBlob } from "node:fs";
import { decoderOf } from "../../public/scenes/replay/decoder.ts";
import { readReplay } from "../../public/scenes/replay/file.ts";
import { useGame } from "./support/game.js";
import { me, seen } from "./support/play.js";
import { button, chatField, click, enter, scene, shows } from "./support/steps.js";
import { go, skipTo, skipToScene } from "./support/time.js";
import "../support/wasm.js";
import { test } from "node:test";
import { openTab } from "../support/browser.js";
import { until } from "../support/until.js";

const game = useGame();

test("two tabs play four bots to a result and are back in the room, with the right sounds", async (t) => {
  const profile = await game.profile(t, { silent: false });
  const host = await openTab(profile, game.server.url);
  await enter(host, "阿海");
  const guest = await openTab(profile, game.server.url);
  await enter(guest, "小满");
  const both = (act) => Promise.all([host, guest].map(act));

  await click(host, "创建房间");
  await scene(host, "room");
  await shows(guest, "阿海的房间");
  await click(guest, "快速加入");
  await shows(host, "小满 进入了房间");
  await chatField(guest).fill("来一局");
  await chatField(guest).press("Enter");
  await shows(host, "来一局");

  // Chromium gives a tab that is behind another only a frame a second, too few to draw the countdown.
  await host.bringToFront();
  await click(host, "开始游戏");
  await go(host, guest);
  assert.equal((await seen(host)).view.players.length, 6);
  assert.notEqual((await me(host)).seat, (await me(guest)).seat);

  // Each stands on a bubble of their own, and only bots are left.
  await both((tab) => tab.keyboard.press("Space"));
  await skipTo(button(host, "跳到结算"));
  await click(host, "跳到结算");
  for (const tab of [host, guest]) await skipToScene(tab, "result");
  // The host goes at once; the guest's result runs out by itself.
  await button(host, "返回房间").dispatchEvent("click");
  await scene(host, "room");
  await skipToScene(guest, "room");

  const { tunes, effects, events } = await seen(host);
  assert.deepEqual(tunes, [null, "login", "lobby", "pirate", null, "lobby"]);
  const asked = (...names) => effects.filter((effect) => names.includes(effect));
  // A frame that comes very late leaves out old events, so the board's sounds go by what was drawn.
  const sounds = { laid: "lay", burst: "burst", trapped: "trapped", died: "die" };
  const drawn = events.flatMap(({ kind }) => sounds[kind] ?? []);
  assert.notDeepEqual(drawn, []);
  for (const effect of new Set(["button", "enter", "chat", "countdown", ...drawn])) {
    assert.notDeepEqual(asked(effect), [], effect);
  }
  assert.equal(asked("start").length, 1);
  assert.equal(asked("lose", "draw").length, 1);
  assert.deepEqual(asked("error", "win"), []);

  await click(host, "离开房间");
  await scene(host, "lobby");
  await shows(guest, "小满 成为房主");
  await until(() => host.url() === `${game.server.url}/`, "the invite to leave the address bar");
});

test("mute, the name and the character hold across visits", async (t) => {
  const { host, tab } = await game.guest(t, { silent: false });
  await click(tab, "静音", "小海盗");
  await until(() => host.room.members[1].character === "pirate", "the choice to arrive");

  const later = await openTab(tab.context(), `${game.server.url}/?room=${host.code}`);
  assert.equal(await button(later, "静音").getAttribute("aria-pressed"), "true");
  await click(later, "进入大厅");
  const { name, character } = await until(() => host.room.members[2], "the second visit");
  assert.deepEqual({ name, character }, { name: "客人2", character: "pirate" });
});

test("the result can be kept up, and gives way to the next match", async (t) => {
  const { host, tab } = await game.match(t);
  host.input(null, "bubble");
  await skipToScene(tab, "result");
  const stay = button(tab, /^再看看/);
  await stay.dispatchEvent("click");
  await stay.waitFor({ state: "hidden" });
  assert.ok((await seen(tab)).effects.includes("win"));

  const [download] = await Promise.all([tab.waitForEvent("download"), button(tab, "保存回放").click()]);
  const decoder = decoderOf(await readReplay(await openAsBlob(await download.path())));
  const recorded = JSON.parse(decoder.view(decoder.ticks())).players.map(({ state }) => state === "free");
  assert.deepEqual(recorded, [false, true]);

  host.send({ type: "start" });
  await scene(tab, "match");
});
