// The example client, run as its readers would run it.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { test } from "node:test";
import { promisify } from "node:util";
import { inRoot } from "../../scripts/lib/paths.js";
import { gatherCup } from "../support/cup.js";
import { gather } from "../support/player.js";
import { until } from "../support/until.js";
import { realServer } from "./support.js";

const server = await realServer();

const rows = Array.from({ length: 13 }, (_, y) => (y % 12 ? "." : "S").padEnd(7, ".").repeat(3).slice(0, 15));
/** So that the example's first bubbles cannot end the match, wherever the two start. */
const FAR_APART = { kind: "custom", text: `version: 1\nname: Open\ntheme: pirate\n\n${rows.join("\n")}` };

const runWith = (t, args) =>
  promisify(execFile)(process.execPath, [inRoot("examples/client.js"), ...args], { signal: t.signal });
const run = (t, code) => runWith(t, [code, server.url]);

test("the example joins a party room by code, dodges its own bubble, and reports the result", async (t) => {
  const [host] = await gather(server, ["Ann"], { rules: "party", bots: 0, map: FAR_APART });
  const finished = run(t, host.code.toLowerCase());
  const robot = await until(() => host.room.members.find(({ name }) => name === "Robot"));
  host.send({ type: "start" });
  const laid = () => host.events.filter(({ kind, seat }) => kind === "laid" && seat === robot.seat);
  // By then it has also outlasted its first bubble, and the time allowed without an acknowledgement.
  await until(() => laid().length >= 2 && host.tick > 190, "a second bubble");
  assert.notDeepEqual(laid()[1].cell, laid()[0].cell);
  assert.equal(host.bodyOf(robot).life, "free");

  host.send({ type: "leave" });
  const { stdout, stderr } = await finished;
  assert.match(stdout, /Joined as Robot.*\nWon!\n$/);
  assert.equal(stderr, "");
});

test("the example enters a cup by its link, goes to its table, and says where it came", async (t) => {
  const [organiser] = await gatherCup(server, ["Ann", "Bo", "Cy"]);
  const link = `${server.url}/?cup=${organiser.code}`;
  const finished = runWith(t, [link, "机器人"]);
  await until(() => organiser.entrants.some(({ name }) => name === "机器人"));
  organiser.send({ type: "start" });
  await until(() => organiser.player?.match, "the heat");
  await organiser.player.go();
  organiser.send({ type: "end" });
  const { stdout, stderr } = await finished;
  assert.match(stdout, /^Entered as 机器人.*\nTo table 1\.\n(.*\n)?Place \d of 4, with [1-9]\d* points\.\n/);
  assert.equal(stderr, "");
  await assert.rejects(runWith(t, [link]), { code: 1, stderr: "Refused: cup-over\n" });
});

test("the example says so when there is no such room", async (t) => {
  await assert.rejects(run(t, "AAAAAA"), { code: 1, stderr: /Could not reach room AAAAAA/ });
});
