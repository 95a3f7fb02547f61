// The protocol's version and both rule sets, through the real routes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createRoom, gather, Player } from "../support/player.js";
import { realServer } from "./support.js";

const server = await realServer();

const answer = async (path, options) => (await server.fetch(path, options)).json();
const rulesOf = async (code) => (await answer(`/api/rooms/${code}`)).rules;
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

test("the routes answer in version 2 whether or not they are asked to, and in no other", async () => {
  const code = await createRoom(server, { rules: "party" });
  for (const query of ["", "?version=2"]) {
    assert.equal((await answer(`/api/rooms/${code}${query}`)).seats, 8);
    assert.equal((await answer(`/api/health${query}`)).protocol, 2);
  }
  for (const version of [1, 3])
    assert.deepEqual(await answer(`/api/rooms?version=${version}`), { error: "wrong-version" });
  assert.deepEqual(await answer("/api/quick-join?rules=house", { method: "POST" }), { error: "malformed" });
});

test("a hello of version 1 is refused for its version, and changes nothing in the room", async () => {
  const [host] = await gather(server, ["Ann"], { rules: "party" });
  const old = await Player.knock(server, host.code, "Old", { version: 1 });
  assert.deepEqual(await old.next("error"), { type: "error", code: "wrong-version" });
  const { rules, players } = await answer(`/api/rooms/${host.code}`);
  assert.deepEqual([rules, players], ["party", ["Ann"]]);
});
