import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { inRoot } from "../../scripts/lib/paths.js";
import { press } from "../support/controls.js";
import { sample } from "../support/samples.js";
import { until } from "../support/until.js";
import { stored } from "./support/database.js";
import { UPRIGHT_PHONE, useGame } from "./support/game.js";
import { A, B, DOWN, LEFT, padTo, RIGHT, simulateGamepad, tap } from "./support/gamepad.js";
import { seen } from "./support/play.js";
import {
  download,
  mapName,
  named,
  openEditor,
  overlay,
  pickFile,
  refuses,
  saved,
} from "./support/shelves.js";
import { button, click, enter, nameField, scene, shows } from "./support/steps.js";
import { go, skipRestOfMatch, skipToResult } from "./support/time.js";

const game = useGame();

const SMALL = { viewport: { width: 1024, height: 640 } };
const LINK = sample("map-link-v1.txt", "utf8").trim();
const FRAGMENT = new URL(LINK).hash;

async function rows(tab) {
  await saved(tab);
  return (await stored(tab, "maps"))[0].text.trim().split("\n").slice(-13);
}

async function cellCentre(tab, [x, y]) {
  const box = await overlay(tab).boundingBox();
  return { x: box.x + ((x + 0.5) * box.width) / 15, y: box.y + ((y + 0.5) * box.height) / 13 };
}

async function drag(tab, cells, options) {
  for (const [index, cell] of cells.entries()) {
    const { x, y } = await cellCentre(tab, cell);
    await tab.mouse.move(x, y);
    if (index === 0) await tab.mouse.down(options);
  }
  await tab.mouse.up(options);
}

async function clear(tab) {
  await click(tab, "打开", "空白地图");
  await shows(tab, "现在有 0 个");
}

test("a map is drawn, mended, kept, shared, and played in a room with a second tab", async (t) => {
  const host = await openEditor(await game.tab(t, SMALL));
  await clear(host);
  await mapName(host).fill("十字湾");
  await click(host, "小区", "四角镜像");
  await drag(host, [
    [3, 2],
    [6, 2],
  ]);
  await click(host, "起点");
  await drag(host, [[0, 0]]);
  await drag(host, [[7, 0]]);
  await shows(host, "检查通过");
  const drawn = await rows(host);
  assert.deepEqual([drawn[0], drawn[2]], ["S......S......S", "...oooo.oooo..."]);
  assert.deepEqual(drawn, drawn.toReversed());

  await click(host, "不镜像", "障碍");
  await drag(host, [
    [13, 0],
    [14, 1],
  ]);
  await shows(host, "第 1 行第 15 列");
  const mark = await host.locator(".editor-fault").boundingBox();
  const cell = await cellCentre(host, [14, 0]);
  assert.ok(Math.hypot(mark.x + mark.width / 2 - cell.x, mark.y + mark.height / 2 - cell.y) < 2);
  await button(host, "试玩").click({ force: true });
  await refuses(host, "围死");
  await click(host, "撤销");
  await shows(host, "检查通过");
  await host.keyboard.press("Control+y");
  await shows(host, "围死");
  await drag(
    host,
    [
      [13, 0],
      [14, 1],
    ],
    { button: "right" },
  );
  assert.deepEqual(await rows(host), drawn);

  await host.reload();
  await openEditor(host);
  await named(host, "十字湾");
  await click(host, "分享");
  const [download] = await Promise.all([host.waitForEvent("download"), button(host, "保存为文件").click()]);
  assert.equal(download.suggestedFilename(), "十字湾.txt");
  assert.equal(
    readFileSync(await download.path(), "utf8"),
    `version: 1\nname: 十字湾\ntheme: village\n\n${drawn.join("\n")}\n`,
  );
  const link = await until(() => host.getByRole("textbox", { name: "地图链接" }).inputValue());
  await host.keyboard.press("Escape");

  const guest = await game.tab(t, { ...SMALL, url: link });
  await nameField(guest).fill("小满");
  await click(guest, "编辑");
  await named(guest, "十字湾");
  await click(guest, "收藏");
  assert.deepEqual(await rows(guest), drawn);
  await click(guest, "返回地图", "返回");
  await click(host, "开房间");
  await guest.locator(".room-card", { hasText: "十字湾" }).locator(".thumbnail img").click();
  await shows(host, "小满 进入了房间");
  await click(host, "开始游戏");
  for (const tab of [host, guest]) {
    await tab.waitForFunction(() => window.seen.view);
    const { view, tunes } = await seen(tab);
    assert.equal(view.blocks, drawn.join("").replaceAll("S", "."));
    assert.equal(tunes.at(-1), "village");
  }
});

test("the keys alone draw a map, and a trial and its replay come back to it with its history, and store nothing", async (t) => {
  const tab = await openEditor(await game.tab(t, SMALL));
  await overlay(tab).focus();
  for (const key of ["3", "r", "ArrowUp"]) await tab.keyboard.press(key);
  await tab.keyboard.down("Space");
  for (const key of ["ArrowUp", "ArrowRight"]) await tab.keyboard.press(key);
  await tab.keyboard.up("Space");
  await tab.keyboard.press("Delete");
  assert.deepEqual((await rows(tab)).slice(4, 6), ["o.xooo.x.ooox.o", "oSx.oooxxoo.xSo"]);

  await button(tab, "试玩").press("Enter");
  await tab.waitForFunction(() => window.seen.view);
  const { view } = await seen(tab);
  assert.deepEqual([view.players.length, view.blocks.slice(67, 69)], [6, "x."]);
  await go(tab);
  await tab.keyboard.press("Space");
  await skipRestOfMatch(tab);
  await skipToResult(tab);
  await click(tab, "看回放");
  await scene(tab, "replay");
  await tab.goBack();
  await click(tab, "返回编辑器", "撤销");
  assert.deepEqual([await stored(tab, "record"), await stored(tab, "replays")], [[], []]);
  assert.equal((await rows(tab))[4], "o.xooo.xxooox.o");
});

test("every shipped map, raid and stage is opened, kept and saved as the very file that it was", async (t) => {
  const tab = await openEditor(await game.tab(t, SMALL));
  const texts = ["maps", "raids", "stages"].flatMap((folder) =>
    readdirSync(inRoot("assets", folder)).map((name) => readFileSync(inRoot("assets", folder, name), "utf8")),
  );
  await tab.evaluate(() => {
    // A browser allows a page only a few downloads in a row.
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => {
      if (blob.type === "text/plain") window.savedFile = blob;
      return createObjectURL(blob);
    };
    HTMLAnchorElement.prototype.click = () => {};
  });
  for (const text of texts) {
    await tab.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "map.txt"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, text);
    await named(tab, /^name: (.*)/m.exec(text)[1]);
    await press(tab, ".saving-mark > .button");
    await tab.keyboard.press("Control+s");
    assert.equal(await tab.evaluate(() => window.savedFile.text()), text);
  }
  await saved(tab);
  assert.deepEqual((await stored(tab, "maps")).map(({ text }) => text).sort(), texts.sort());
});

test("an edit keeps every heading, a link is signed in plain sight, and another maker's name stays", async (t) => {
  const tab = await openEditor(await game.tab(t, SMALL));
  const shipped = readFileSync(inRoot("assets/maps/pirate14.txt"), "utf8");
  const maker = tab.getByRole("textbox", { name: "作者" });
  const linkSays = (words) =>
    until(async () => {
      const [, data] = (await tab.getByRole("textbox", { name: "地图链接" }).inputValue()).split("#map=1.");
      return data && inflateSync(Buffer.from(data, "base64url")).includes(words);
    }, words);
  await click(tab, "打开", "海盗14", "分享");
  await shows(tab, "可以直接投稿");
  assert.equal(await maker.inputValue(), "");
  await tab.keyboard.press("Escape");

  await click(tab, "木箱");
  await drag(tab, [[6, 4]]);
  await shows(tab, "现在两种规则下都照你画的来");
  await click(tab, "分享");
  assert.equal(await maker.inputValue(), "阿海");
  await linkSays("maker: 阿海\n");
  const edited = shipped.replace("6,4,o ", "").replace("o.xooo.S", "o.xoooxS");
  assert.equal(String(await download(tab, button(tab, "保存为文件"))), edited);
  await tab.getByRole("textbox", { name: "英文名" }).fill("");
  await shows(tab, "还需要：英文名");
  await tab.keyboard.press("Escape");

  const theirs = edited.replace("english: Pirate 14", "maker: 小满");
  await click(tab, "打开");
  await pickFile(tab, theirs);
  await click(tab, "收藏");
  await saved(tab);
  assert.deepEqual(
    (await stored(tab, "maps")).map(({ text }) => text),
    [theirs],
  );
  await click(tab, "分享");
  await linkSays("maker: 小满\n");
  await maker.fill("阿海");
  await shows(tab, "你改掉了原作者 小满 的名字");
});

test("a stage is made on an upright phone by pressing pictures, its faults are ringed, and all of it can be undone", async (t) => {
  const tab = await openEditor(await game.tab(t, UPRIGHT_PHONE));
  const put = async (piece, ...cells) => {
    await button(tab, piece).last().tap();
    for (const cell of cells) await tab.touchscreen.tap(...Object.values(await cellCentre(tab, cell)));
  };
  const headings = async () => {
    await saved(tab);
    return (await stored(tab, "maps"))[0].text.split("\n\n")[0].split("\n").slice(3);
  };
  await click(tab, "打开", "空白关卡", "目标", "护送小鸭");
  await shows(tab, "这个目标还需要小鸭的路");
  await put("小鸭", [2, 6], [8, 3], [8, 4]);
  await click(tab, "几颗心：增加", "怪物");
  await put("小鲨鱼", [1, 0]);
  await shows(tab, "这只怪物离起点太近了");
  assert.equal(await tab.locator(".editor-fault").getAttribute("data-cell"), "1,0");
  await put("小鲨鱼", [1, 0], [7, 9]);
  await click(tab, "加一波", "第 1 波最晚：增加");
  await put("水母", [7, 0]);
  await click(tab, "人多才来 +");
  await put("水母", [8, 0]);
  await click(tab, "道具");
  await put("药水", [3, 3]);
  await click(tab, "开局自带", "药水", "规则", "时间：减少");
  await button(tab, "留心").last().tap();
  await shows(tab, "检查通过");
  assert.deepEqual(await headings(), [
    ...["goal: escort", "stars: time 85, hearts 3", "seconds: 170", "kit: power", "items: 3,3,power"],
    ...["monsters: 7,9,shark", "wave: 25 7,0,jelly + 8,0,jelly", "way: 2,6 8,6 8,4", "hearts: 4"],
  ]);
  const made = await headings();
  await click(tab, "试玩");
  await tab.waitForFunction(() => window.seen.view?.mode);
  const { monsters, goal } = (await seen(tab)).view.mode;
  assert.deepEqual([goal.kind, monsters.map(({ species }) => species)], ["escort", ["shark"]]);
  await click(tab, "离开房间", "确定离开");
  await overlay(tab).waitFor();
  await click(tab, "目标", "守住沙堡");
  await shows(tab, "用不上的东西已经拿掉了");
  await click(tab, "对战地图", "护送小鸭");
  assert.deepEqual(await headings(), made);
  for (let step = 0; step < 17; step++) await tab.keyboard.press("Control+z");
  assert.deepEqual(await headings(), ["goal: pop"]);
});

test("a rival is placed and moved with one press each, and a change that would overfill the file is not made", async (t) => {
  const tab = await openEditor(await game.tab(t, SMALL));
  await click(tab, "打开", "空白关卡", "目标", "单挑对决");
  await drag(tab, [[9, 9]]);
  await drag(tab, [[7, 6]]);
  await shows(tab, "检查通过");
  await saved(tab);
  const [{ text }] = await stored(tab, "maps");
  assert.match(text, /^rival: 7,6,pirate,easy\ncalled: 神秘对手$/m);

  const room = Math.floor((4096 - Buffer.byteLength(`${text}items:\n`)) / " 1,1,power".length);
  await click(tab, "打开");
  await pickFile(tab, `${text}items:${" 1,1,power".repeat(room)}\n`);
  await click(tab, "道具", "开局自带", "药水");
  await shows(tab, "文件就超过 4 KB 了");
  assert.equal((await stored(tab, "maps")).length, 1);
});

test("a gamepad paints, picks a tile, erases, undoes and leaves the board", async (t) => {
  const prepare = (tab) => tab.addInitScript(simulateGamepad);
  const tab = await openEditor(await game.tab(t, { ...SMALL, prepare }));
  const [WEST, RIGHT_SHOULDER, LEFT_TRIGGER] = [2, 5, 6];
  const middleRow = async () => (await rows(tab))[6];
  await clear(tab);
  await tab.evaluate(() => pad.plug(true));
  await tap(tab, DOWN);
  await padTo(tab, overlay(tab));
  await tab.evaluate((button) => pad.set(button, true), A);
  await tap(tab, LEFT);
  await tab.evaluate((button) => pad.set(button, false), A);
  for (const button of [RIGHT_SHOULDER, LEFT, A, RIGHT, WEST]) await tap(tab, button);
  assert.equal(await middleRow(), ".....x.o.......");
  await tap(tab, LEFT_TRIGGER);
  assert.equal(await middleRow(), ".....xoo.......");
  await tap(tab, B);
  assert.equal(await tab.evaluate(() => document.activeElement.ariaLabel), "木箱");
});

test("a finger paints a line, and the page stays where it is", async (t) => {
  const tab = await openEditor(await game.tab(t, UPRIGHT_PHONE));
  await clear(tab);
  await button(tab, "草丛").tap();
  const devtools = await tab.context().newCDPSession(tab);
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", await cellCentre(tab, [0, 12]));
  for (const y of [6, 0]) await touch("touchMove", await cellCentre(tab, [0, y]));
  await touch("touchEnd");
  await until(async () => (await rows(tab)).every((row) => row === "*.............."), "a line of bushes");
});

test("a link never costs the player their own draft, and a bad link or file changes nothing", async (t) => {
  const tab = await openEditor(await game.tab(t, SMALL));
  await mapName(tab).fill("我的心血");
  await saved(tab);
  const own = await stored(tab, "maps");
  await tab.goto(`${game.server.url}/${FRAGMENT.slice(0, -9)}`);
  await shows(tab, "链接不完整");
  await click(tab, "返回", "地图编辑器", "打开");
  await pickFile(tab, "name: 半张\nS..q");
  await refuses(tab, "第 2 行第 4 列：不认识字符“q”");
  await pickFile(tab, readFileSync(inRoot("package.json")));
  await refuses(tab, "这不是地图文件。");
  await tab.keyboard.press("Escape");
  assert.deepEqual(await stored(tab, "maps"), own);

  await click(tab, "返回大厅");
  await tab.goto(`${game.server.url}/${FRAGMENT}`);
  await click(tab, "编辑");
  await named(tab, "旋转码头");
  await tab.goto(game.server.url);
  await openEditor(tab);
  await named(tab, "旋转码头");
  await click(tab, "打开");
  await tab.getByRole("button", { name: "我的心血" }).click();
  await named(tab, "我的心血");
});

test("a damaged draft gives way to the standard map, and an editor that fails to load says so", async (t) => {
  const tab = await game.tab(t, { ...SMALL, storage: { draft: '{"version":1,"text":"S.","earlier":7}' } });
  game.expectFailedRequests();
  await tab.route("**/assets/editor-*", (route) => route.abort());
  await enter(tab, "阿海");
  await click(tab, "地图编辑器");
  await shows(tab, "没能下载地图编辑器");
  await tab.unrouteAll();
  await click(tab, "重试");
  await shows(tab, "检查通过");
});
