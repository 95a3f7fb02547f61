// One match from its start to its record: how it appears, a roster that changes under way, and one verdict everywhere.

import assert from "node:assert/strict";
import { test } from "node:test";
import { dateOf, today } from "../../public/app/calendar.ts";
import { closeDialog, waitFor } from "../support/controls.js";
import { playLocally, wasm } from "../support/wasm.js";
import { holds, stored } from "./support/database.js";
import { UPRIGHT_PHONE, useGame } from "./support/game.js";
import { ticksIn } from "./support/play.js";
import { chatField, click, enter } from "./support/steps.js";
import { go, skip, skipToResult, skipUntil } from "./support/time.js";

const game = useGame();

/** A guest's tab in a party match with these settings, just past its countdown. */
async function partyMatch(t, settings, options) {
  const { host, tab } = await game.guest(t, options);
  host.send({ type: "configure", rules: "party", ...settings });
  host.send({ type: "start" });
  await go(tab);
  return { host, tab };
}

async function joinLate(t, host) {
  const latecomer = await game.join(t, host.code, "晚到");
  latecomer.send({ type: "take-over" });
}

test("a room and a match have their panels from the moment they appear", async (t) => {
  const countAtFirst = () => {
    const parts = { room: ".roster-card", match: ".player-name, .match-menu, .chat-form" };
    window.atFirst = {};
    new MutationObserver(() => {
      const { scene } = document.body.dataset;
      if (parts[scene]) atFirst[scene] ??= document.querySelectorAll(parts[scene]).length;
    }).observe(document, { subtree: true, attributeFilter: ["data-scene"] });
  };
  const { tab } = await partyMatch(t, {}, { prepare: (tab) => tab.addInitScript(countAtFirst) });
  // Eight characters and the random pick; two players, the menu and the chat.
  assert.deepEqual(await tab.evaluate(() => atFirst), { room: 9, match: 4 });
});

test("when a latecomer takes over a bot, the board stays drawn and whoever is chatting keeps the field", async (t) => {
  const { host, tab } = await partyMatch(t, { mode: "brawl", bots: 1, level: "easy" });
  await chatField(tab).click();
  await tab.keyboard.type("wait");
  await tab.evaluate(() => {
    // A board that lacks its floor is one flat colour.
    const board = document.querySelector(".match-board canvas");
    const probe = new OffscreenCanvas(4, 4).getContext("2d", { willReadFrequently: true });
    window.blankFrames = 0;
    addEventListener("bubble-frame", () => {
      probe.drawImage(board, 0, 0, 4, 4);
      const colours = new Set(new Uint32Array(probe.getImageData(0, 0, 4, 4).data.buffer));
      if (colours.size === 1 || !board.isConnected) blankFrames++;
    });
  });

  await joinLate(t, host);
  await waitFor(tab, ".player-name", "晚到");
  await ticksIn(tab, 5);
  await tab.keyboard.type(" for me");
  assert.equal(await chatField(tab).inputValue(), "wait for me");
  assert.equal(await tab.evaluate(() => blankFrames), 0);
});

test("a latecomer in a brawl's empty seat gets a whole row in everybody's panel", async (t) => {
  const { host, tab } = await partyMatch(t, { mode: "brawl" });
  await joinLate(t, host);
  await tab.locator(".player", { hasText: "晚到" }).locator(".player-points").waitFor();
  assert.equal(await tab.locator(".player-stats").count(), 3);
});

/** Runs in the page. `grade` gives it a `connections` in place of the room's own. */
function gradeConnections() {
  const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
  Object.defineProperty(WebSocket.prototype, "onmessage", {
    set(hear) {
      set.call(this, hear && ((event) => event.data.includes('"type":"connections"') || hear(event)));
      if (hear && this.url.includes("/rooms/"))
        window.grade = (seats) => hear({ data: JSON.stringify({ type: "connections", seats }) });
    },
  });
}

test("each person's connection shows as the room grades it, and one whose own is poor is told once, off the board", async (t) => {
  const prepare = (tab) => tab.addInitScript(gradeConnections);
  const { tab } = await partyMatch(
    t,
    { mode: "brawl", bots: 6, level: "gentle" },
    { ...UPRIGHT_PHONE, prepare },
  );
  const grade = (...qualities) =>
    tab.evaluate(
      (seats) => grade(seats),
      qualities.map((quality, seat) => ({ seat, ping: 240, quality })),
    );
  const bars = (within, name) => tab.locator(within).getByRole("img", { name });
  const [advice, board] = [tab.getByText("靠近路由器"), tab.locator(".match-stage")];
  const place = await board.boundingBox();

  await grade("poor", "fair");
  await bars('.player[data-seat="0"]', "网络较差，延迟 240 毫秒").waitFor();
  for (const own of [".player.mine", ".clock"]) await bars(own, "网络一般，延迟 240 毫秒").waitFor();
  assert.equal(await tab.locator(".player .signal-bars").count(), 2, "bots have none");
  assert.equal(await advice.count(), 0);

  await grade("good", "poor");
  assert.ok((await advice.boundingBox()).y >= place.y + place.height);
  assert.deepEqual(await board.boundingBox(), place);
  await skipUntil(() => advice.isHidden(), "the advice to go");
  await grade("fair", "poor");
  await bars('.player[data-seat="0"]', "网络一般").waitFor();
  assert.equal(await advice.count(), 0);
});

test("the last pop plays slowly, a key skips to the result, and the match is kept", async (t) => {
  const { host, tab } = await game.match(t, { reducedMotion: "no-preference" });
  // The page presses the key itself, so that it comes in time however slow this machine is.
  await tab.evaluate(() => {
    addEventListener("bubble-frame", () => {
      if (!document.querySelector(".slow-motion")) return;
      document.body.dispatchEvent(
        new KeyboardEvent("keydown", { code: "Escape", key: "Escape", bubbles: true }),
      );
      requestAnimationFrame(() => (window.afterKey ??= document.body.dataset.scene));
    });
  });
  host.input(null, "bubble");
  assert.equal(await skipUntil(() => tab.evaluate(() => window.afterKey)), "result");
  await Promise.all([holds(tab, "record", 1), holds(tab, "replays", 1)]);
});

/** Whether a player who never moves meets that day's challenge, and is then put out. */
function isMetButLost(day) {
  const { quest, character } = JSON.parse(wasm.dailyChallenge(day));
  if (quest !== "seconds") return false;
  const room = wasm.LocalRoom.trial(JSON.stringify({ kind: "daily", day }), 0);
  for (const { message } of playLocally(room, { name: "小满", character })) {
    if (message.e?.some(({ kind, seat }) => kind === "died" && seat === 0))
      return JSON.parse(room.progress()).met;
  }
  return false;
}

test("a challenge that is met in a lost match is a win in the result, the record, the shelf and the replay", async (t) => {
  let day = today(Date.parse("2026-05-01"));
  while (!isMetButLost(day)) day--;
  const tab = await game.tab(t, { url: `/#daily=${dateOf(day)}` });
  await enter(tab, "小满");
  await click(tab, "开始挑战");
  await go(tab);
  // An idler earns no medal. With nothing in the bag, this key changes nothing else.
  for (let round = 0; round < 5; round++) {
    await tab.keyboard.press("KeyE");
    await skip(15_000);
  }
  await skipToResult(tab);
  await waitFor(tab, '.result[data-verdict="win"]', "挑战成功");
  await Promise.all([holds(tab, "record", 1), holds(tab, "replays", 1)]);
  const [{ verdict, medals, daily }] = await stored(tab, "record");
  assert.deepEqual([verdict, medals[0], daily.met, daily.onTime], ["win", "winner", true, false]);

  await click(tab, "看成绩");
  await waitFor(tab, '.daily [data-met="true"]');
  await closeDialog(tab);
  await tab.locator(".lobby-me").click();
  await waitFor(tab, ".career-latest .tag", "胜");
  await closeDialog(tab);
  await click(tab, "打开回放");
  await waitFor(tab, ".thing-mark", "胜利");
  await tab.locator(".thing-picture").click();
  await click(tab, "看结算");
  await waitFor(tab, ".replay-ending .result-headline", "挑战成功");
  await waitFor(tab, ".replay-ending .won.mine");
});
