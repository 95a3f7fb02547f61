// All rooms share one wasm instance, so a panic in one wipes the memory of all. The `test-panic` build panics on request.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { gather, listRooms, startMatch, watchLobby } from "../support/player.js";
import { until } from "../support/until.js";
import {
  assertUndisturbed,
  chatOf,
  MOST_TICKS_LOST,
  realServer,
  say,
  TOGETHER,
  takeAStep,
} from "./support.js";

/** How far back each restore has set this player's match. */
function setbacks(player) {
  const heard = player.heard.filter(({ type }) => type === "tick" || type === "match");
  const tickOf = (message) => message.t ?? message.world.tick;
  return heard.flatMap((message, index) =>
    index > 0 && message.type === "match" ? [tickOf(heard[index - 1]) - tickOf(message)] : [],
  );
}

function assertSetBackBriefly(player) {
  assert.ok(setbacks(player).length > 0, "the panic never reached this room");
  assert.ok(
    setbacks(player).every((ticks) => ticks <= MOST_TICKS_LOST),
    `set back by ${setbacks(player)} ticks`,
  );
  assert.equal(player.closure, undefined);
}

describe("a panic", TOGETHER, () => {
  test("sets every match back by about a second, with no socket lost", async (t) => {
    const server = await realServer(t, { panics: true });
    const [culprit] = await startMatch(server);
    const [neighbour] = await startMatch(server);
    await Promise.all([culprit.go(), neighbour.go()]);
    culprit.send({ type: "chat", text: "/panic-once" });
    for (const player of [culprit, neighbour]) {
      await player.next("match");
      await player.go();
      await player.ticksPass(1);
      await takeAStep(player);
      assertSetBackBriefly(player);
    }
    const blamed = server.logged("restored").filter(({ panicked }) => panicked);
    assert.deepEqual(
      blamed.map(({ room }) => room),
      [server.logged("room-opened")[0].room],
    );
  });

  test("leaves waiting rooms, the lobby and the API working", async (t) => {
    const server = await realServer(t, { panics: true });
    const [[culprit], [ann, bo]] = await Promise.all([gather(server, ["Cy"]), gather(server, ["Ann", "Bo"])]);
    const visitor = await watchLobby(server, "Vi");
    await visitor.next("lobby", ({ online }) => online === 4);
    culprit.send({ type: "chat", text: "/panic-once" });
    await say(culprit, "oops");
    await until(() => server.logs.some(({ message }) => message.includes("panicked at")));

    await say(bo, "all well here");
    await gather(server, ["Di"]);
    await visitor.next("lobby", ({ rooms }) => rooms.length === 3);
    assert.equal((await listRooms(server)).length, 3);
    ann.send({ type: "start" });
    await assertUndisturbed(bo);
  });

  test("at every restore makes that room give up its match, while its neighbour keeps its own", async (t) => {
    const server = await realServer(t, { panics: true });
    const [[doomed, guest], [neighbour]] = await Promise.all([startMatch(server), startMatch(server)]);
    await neighbour.go();
    doomed.send({ type: "chat", text: "/panic-always" });
    await until(() => guest.room.state === "waiting", "the match to be given up");
    assert.deepEqual(chatOf(guest).at(-1), { kind: "abandoned" });
    assert.equal(guest.room.members.length, 2);

    await say(doomed, "/panic-never");
    guest.skipHeard();
    doomed.send({ type: "start" });
    assert.equal((await guest.next("match")).number, 2);
    await guest.go();

    await takeAStep(neighbour);
    assert.equal(neighbour.match.number, 1);
    assertSetBackBriefly(neighbour);
  });

  test("cannot be asked of the build that is deployed", async (t) => {
    const server = await realServer(t);
    const [ann] = await startMatch(server);
    await say(ann, "/panic-once /panic-always");
    await assertUndisturbed(ann);
  });
});
