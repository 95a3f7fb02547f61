// Both protocols and both rule sets, through the real routes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createRoom, Player, startMatch } from "../support/player.js";
import { startServer } from "../support/server.js";
import { using } from "./support.js";

const server = await using(startServer());

const answer = async (path, options) => (await server.fetch(path, options)).json();
const rulesOf = async (code) => (await answer(`/api/rooms/${code}?version=2`)).rules;
const quickJoin = async (query = "") => (await answer(`/api/quick-join${query}`, { method: "POST" })).code;

test("creations and quick joins give classic rooms unless they ask for party", async () => {
  const codes = [
    await quickJoin("?rules=party"),
    await quickJoin(),
    await createRoom(server),
    await createRoom(server, { rules: "party" }),
  ];
  assert.deepEqual(await Promise.all(codes.map(rulesOf)), ["party", "classic", "classic", "party"]);
});

test("the routes answer in version 1 unless asked for another", async () => {
  const code = await createRoom(server, { rules: "party" });
  const fields = Object.keys(await answer(`/api/rooms/${code}`));
  assert.deepEqual(fields, "code name private host players watchers state mode map".split(" "));
  assert.equal((await answer(`/api/rooms/${code}?version=2`)).seats, 8);
  assert.equal((await answer("/api/health")).protocol, 1);
  assert.equal((await answer("/api/health?version=2")).protocol, 2);
  assert.deepEqual(await answer("/api/rooms?version=3"), { error: "wrong-version" });
  assert.deepEqual(await answer("/api/quick-join?rules=house", { method: "POST" }), { error: "malformed" });
});

test("eight play a party match, which a client of version 1 cannot enter", async () => {
  const [host] = await startMatch(server, ["Ann"], { rules: "party", bots: 7 });
  assert.equal(new Set(host.match.roster.map(({ character }) => character)).size, 8);
  const old = await Player.knock(server, host.code, "Old", { version: 1 });
  assert.deepEqual(await old.next("error"), { type: "error", code: "room-full" });
  await host.ticksPass(3);
});
