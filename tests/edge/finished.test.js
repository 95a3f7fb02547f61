// A match's log and its way out of the room, and a room that this release cannot read.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { inRoot, inScratch } from "../../scripts/lib/paths.js";
import { gather, listRooms, startMatch } from "../support/player.js";
import { until } from "../support/until.js";
import { realServer } from "./support.js";

const wrapper = new URL("finished.worker.js", import.meta.url);
const server = await realServer(null, { panics: true, wrapper, vars: { ADMIN_TOKEN: "keeper" } });

const post = async (path, body, headers) =>
  (await server.fetch(path, { method: "POST", body, headers })).text();

test("a room that cannot be read is passed over by quick join, and its row stays as it is", async () => {
  const [ann] = await gather(server, ["Ann"]);
  await until(async () => (await listRooms(server)).length === 1);
  const later = JSON.stringify({ version: 99, members: ["Ann"] });
  await post(`/api/test/plant/${ann.code}`, later);
  const { code } = JSON.parse(await post("/api/quick-join"));
  assert.equal((await until(() => server.logged("failed")[0])).what, "reading a stored room");
  assert.notEqual(code, ann.code);
  assert.equal((await server.fetch(`/api/rooms/${code}`)).status, 200);
  assert.equal(await post(`/api/test/row/${ann.code}`), later);
});

test("a match that a restart cut in two plays again everywhere, and is counted once though it is delivered twice", async () => {
  const [first] = await startMatch(server, ["Ann"], { rules: "party", level: "hard" });
  assert.equal((await server.fetch(`/api/rooms/${first.code}/last-match`)).status, 404);
  await first.go();
  first.input("left");
  await first.inputsAct();
  await first.ticksPass(40);
  await server.restart();
  const ann = await first.rejoin();
  await ann.next("tick");
  await until(() => {
    ann.input(null, "bubble");
    return ann.room.canSkip;
  });
  ann.send({ type: "skip" });
  const { type: _, ...result } = await ann.next("result");

  const file = await (await server.fetch(`/api/rooms/${ann.code}/last-match`)).text();
  assert.match(JSON.parse(file).log.keys[0], /^a\d+d\d+/);
  assert.deepEqual(JSON.parse(await post("/api/test/verify", file)), result);
  writeFileSync(inScratch("match.json"), file);
  const verify = ["run", "-q", "--bin", "bubble-cli", "--", "verify", inScratch("match.json")];
  assert.match(
    execFileSync("cargo", verify, { cwd: inRoot(), encoding: "utf8" }),
    /match 1 plays to its result/,
  );

  const isInOutbox = () =>
    server.stored("Room").some(({ keys }) => keys.includes(`outbox/${JSON.parse(file).id}`));
  await until(() => server.logged("failed").some(({ what }) => what === "delivering a match"));
  await post(`/api/test/ring/${ann.code}`);
  await until(() => !isInOutbox(), "the outbox to empty");
  const status = await post("/api/admin", '{"type":"look"}', { Authorization: "Bearer keeper" });
  assert.equal(JSON.parse(status).finishedMatches, 1);
});
