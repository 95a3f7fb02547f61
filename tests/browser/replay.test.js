import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { framesPass, resize } from "../support/controls.js";
import { sample } from "../support/samples.js";
import { until } from "../support/until.js";
import { useGame } from "./support/game.js";
import { seen } from "./support/play.js";
import { pickFile } from "./support/shelves.js";
import { button, click, scene, shows } from "./support/steps.js";
import { skipToResult } from "./support/time.js";

const game = useGame();

const SMALL = { viewport: { width: 1024, height: 640 } };
const SAMPLE = sample("replay-v1.bubblereplay");

const slider = (tab) => tab.getByRole("slider", { name: "进度" });
const position = async (tab) => Number(await slider(tab).inputValue());
const states = (tab) => tab.locator(".player").evaluateAll((rows) => rows.map((row) => row.dataset.state));
async function table(tab) {
  await tab.locator(".result-sheet").waitFor();
  return tab.locator(".result-sheet > :not(.gain)").allTextContents();
}

async function openChooser(t) {
  const tab = await game.visitor(t, SMALL);
  await click(tab, "打开回放");
  await button(tab, "打开回放文件").waitFor();
  return tab;
}

test("a match is saved, opened elsewhere, and reaches the same result; until then neither tool has loaded", async (t) => {
  const asked = [];
  const prepare = (tab) => tab.on("request", (request) => asked.push(new URL(request.url()).pathname));
  const { host, tab } = await game.match(t, { ...SMALL, prepare });
  host.input(null, "bubble");
  await skipToResult(tab);
  const result = await table(tab);
  assert.ok(asked.some((path) => path.endsWith(".wasm")));
  assert.deepEqual(
    asked.filter((path) => /editor|replay|save/.test(path)),
    [],
  );

  const [download] = await Promise.all([tab.waitForEvent("download"), button(tab, "保存回放").click()]);
  assert.match(download.suggestedFilename(), /^泡泡湾 \d{4}-\d\d-\d\d \d{4} 空地\.bubblereplay$/);
  await click(tab, "看回放", "看结算");
  assert.deepEqual(await table(tab), result);
  await tab.getByRole("dialog").getByRole("button", { name: "退出回放" }).click();
  await scene(tab, "result");
  await tab.close();

  const friend = await openChooser(t);
  await pickFile(friend, readFileSync(await download.path()));
  await click(friend, "4×");
  assert.deepEqual(await table(friend), result);
  assert.deepEqual(await states(friend), ["dead", "free"]);
  const { effects, tunes } = await seen(friend);
  for (const effect of ["lay", "burst", "trapped", "die", "win"]) assert.ok(effects.includes(effect), effect);
  assert.equal(tunes.at(-1), "village");
  await friend.getByRole("dialog").getByRole("button", { name: "退出回放" }).click();
  await until(async () => (await seen(friend)).tunes.at(-1) === "lobby", "the lobby's tune");
});

test("bad files are turned away, and a good one, dropped on the page, pauses, seeks and changes speed", async (t) => {
  const tab = await openChooser(t);
  const bad = {
    不完整: SAMPLE.subarray(0, 5000),
    不是泡泡湾的回放: Buffer.from("Dear diary"),
    更新的版本: gzipSync('{"format":"bubble-bay-replay","version":3}'),
    文件太大: gzipSync(Buffer.alloc(64 << 20)),
  };
  for (const [message, file] of Object.entries(bad)) {
    await pickFile(tab, file);
    await tab.getByRole("alert").filter({ hasText: message }).waitFor();
    await tab.keyboard.press("Escape");
  }

  const dataTransfer = await tab.evaluateHandle(
    (bytes) => {
      const dragged = new DataTransfer();
      dragged.items.add(new File([Uint8Array.from(bytes)], "renamed.bin"));
      return dragged;
    },
    [...SAMPLE],
  );
  await tab.locator("main").dispatchEvent("drop", { dataTransfer });
  await until(() => position(tab), "the replay to move");
  await click(tab, "暂停");
  await slider(tab).fill("1200");
  await shows(tab, "2:23");
  assert.deepEqual(await states(tab), ["free", "dead", "free", "free", "free", "dead"]);
  await framesPass(tab, 5);
  assert.equal(await position(tab), 1200);
  for (const key of ["ArrowLeft", "Period", "ArrowDown", "ArrowDown", "ArrowDown"])
    await tab.keyboard.press(key);
  assert.equal(await position(tab), 1051);
  assert.equal(await button(tab, "¼×").getAttribute("aria-pressed"), "true");
  await tab.keyboard.press("Home");
  await until(async () => !(await states(tab)).includes("dead"), "everyone to be back");

  // A highlight bears the time that the match's clock shows at that tick, and begins three seconds before it.
  const highlight = tab.getByRole("button", { name: "海苔卷 戳破了 椰子壳" });
  const popped = JSON.parse(gunzipSync(SAMPLE)).frames.findIndex(({ e }) =>
    e?.some(({ kind, seat }) => kind === "popped" && seat === 3),
  );
  await slider(tab).fill(String(popped));
  await framesPass(tab, 3);
  assert.equal(
    await highlight.locator(".moment-time").textContent(),
    await tab.getByRole("timer").textContent(),
  );
  await slider(tab).dispatchEvent("pointerdown");
  await highlight.dispatchEvent("click");
  assert.equal(await position(tab), popped - 90);
  await click(tab, "2×");
  await until(async () => (await states(tab))[1] === "dead", "the pop");
  await tab.keyboard.press("End");
  await shows(tab, "蓝队获胜");
  await click(tab, "再看一遍");
  await until(async () => !(await states(tab)).includes("dead"), "the start");

  await resize(tab, [844, 390]);
  const overflows = (all) => all.map((it) => it.scrollHeight > it.clientHeight + 1);
  assert.deepEqual(await tab.locator(".moments").evaluateAll(overflows), [true]);
  assert.ok(!(await tab.locator(".moment").evaluateAll(overflows)).includes(true), "highlights are squashed");
});
