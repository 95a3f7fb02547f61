// Leaderboards on the real runtime: a run of the page's own wasm, pages and clubs, a restart, and leaving.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { callBoards, DAY_MS, nextDayOf, playAtRandom, playPlainly, sendRun } from "../support/boards.js";
import { callClub, callPlayer } from "../support/person.js";
import { asPage } from "../support/player.js";
import { until } from "../support/until.js";
import { wasm } from "../support/wasm.js";
import { serverOnStoppedClock } from "./support.js";

async function serverOn(t, quest) {
  const [server, { trial, aheadMs }] = [await serverOnStoppedClock(t), nextDayOf(quest)];
  await server.probe({ jump: Math.round(aheadMs) });
  const look = (name, more) => callBoards(server, name, { type: "look", trial, ...more });
  return { server, trial, look };
}

const namesIn = ({ rows }) => rows.map(({ name }) => name);

test("a run of the page's room gets the same score from the server, outlasts a restart, and plays the next day", async (t) => {
  const { server, trial, look } = await serverOn(t, "boxes");
  const { run, score } = playAtRandom(trial, 1);
  assert.deepEqual(await sendRun(server, "Ann", trial, run), { type: "counted", score });
  const refusals = [
    [run, "copy"],
    [{ ...run, keys: run.keys.replace(/[f-j]/, "a") }, "changed"],
    [playAtRandom({ ...trial, day: trial.day - 6 }, 1).run, "other-trial"],
    [{ ...run, keys: "a99999" }, "too-long"],
  ];
  for (const [bad, why] of refusals) assert.equal((await sendRun(server, "Bo", trial, bad)).why, why);
  assert.equal(
    (await sendRun(server, "Bo", trial, { ...run, keys: "a1".repeat(20_000) })).error,
    "too-large",
  );

  await server.restart();
  const { mine, players } = await look("Ann");
  assert.deepEqual([players, mine.place, mine.score], [1, 1, score]);
  const watch = () => callBoards(server, "Bo", { type: "replay", trial, person: mine.person });
  assert.deepEqual(await watch(), { type: "refused", why: "not-yet" });
  await server.probe({ jump: DAY_MS });
  const { mode, map, roster, frames, result } = JSON.parse(
    gunzipSync(Buffer.from((await watch()).file, "base64")),
  );
  const messages = frames.map(({ world, ...update }, t) =>
    world ? { type: "match", number: 0, mode, map, roster, world } : { ...update, type: "tick", t },
  );
  const decoder = new wasm.ReplayDecoder(JSON.stringify(messages));
  assert.ok(decoder.mayEndIn(JSON.stringify({ seat: 0, ...result })));
  decoder.free();
  assert.deepEqual([roster[0].name, result.daily.score], ["Ann", score.count]);
});

test("a board has pages, shows a club its own members, and drops whoever leaves or is deleted", async (t) => {
  const { server, trial, look } = await serverOn(t, "seconds");
  const names = Array.from({ length: 22 }, (_, index) => `P${index}`);
  const { run } = playPlainly(trial);
  for (const name of names) await sendRun(server, name, trial, run);
  const first = await look("P21");
  const second = await look("P21", { after: first.next });
  assert.deepEqual([[...namesIn(first), ...namesIn(second)], second.next], [names, null]);

  const found = { type: "found", name: "周五夜", emblem: 1, timeZone: "UTC" };
  const club = (await callClub(server, "P21", undefined, found)).value.badge.code;
  for (const name of ["P3", "Idle"]) await callClub(server, name, club, { type: "open" });
  assert.deepEqual(namesIn(await look("Idle", { club })), ["P3", "P21"]);
  assert.equal((await look("P4", { club })).error, "not-a-member");

  await callBoards(server, "P0", { type: "choose", isListed: false });
  await callPlayer(server, { browser: asPage("P1").browser, request: { type: "delete" } });
  await until(async () => (await look("P2")).players === 20, "both to be taken off");
  assert.deepEqual(namesIn(await look("P2")), names.slice(2));
});
