// What Cloudflare does and local workerd does not: a clock that stops at a timer, calls that fail, and quotas.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createRoom, Player, startMatch } from "../support/player.js";
import { assertClosedWith, realServer, say } from "./support.js";

const server = await realServer(null, { wrapper: new URL("platform.worker.js", import.meta.url) });

async function answerTo(path, method = "GET", body = undefined) {
  const response = await server.fetch(path, { method, body: JSON.stringify(body) });
  return { status: response.status, ...(await response.json()) };
}

const set = (conditions) => answerTo("/api/platform", "POST", conditions);

test("after a stall the lost time is let go, though a timer's clock shows none", async () => {
  const [ann, bo] = await startMatch(server, ["Ann", "Bo"], { bots: 0 });
  // The tick is read after a round trip, so any delay in this process can only add to the loss.
  const began = performance.now();
  await say(ann, "ready");
  await ann.ticksPass(1);
  const { tick } = ann;
  await say(ann, "stall");
  await ann.ticksPass(20);
  const ticksLost = ((performance.now() - began) * 30) / 1000 - (ann.tick - tick);
  assert.ok(ticksLost > 50, `${ticksLost} of the stall's 60 ticks were let go`);
  for (const player of [ann, bo]) player.send({ type: "leave" });
});

test("a call that is marked retryable is tried four times, and any other once", async () => {
  const code = await createRoom(server);
  const tries = async (count, marks) => {
    await set({ failures: { count, marks }, calls: 0 });
    const { status } = await answerTo(`/api/rooms/${code}`);
    return [status, (await set({ failures: { count: 0 } })).calls];
  };
  assert.deepEqual(await tries(3, { retryable: true }), [200, 4]);
  assert.deepEqual(await tries(9, { retryable: true }), [503, 4]);
  assert.deepEqual(await tries(1, { retryable: true, overloaded: true }), [503, 1]);
  assert.deepEqual(await tries(1, {}), [503, 1]);

  await set({ failures: { count: 2, marks: { retryable: true } } });
  assert.equal((await Player.join(server, code, "Ann")).room.code, code);
});

test("whichever free quota runs out, the answer names it, and the room is whole when it returns", async () => {
  const ann = await Player.join(server, await createRoom(server), "Ann");
  for (const spent of ["requests", "rows read", "rows written"]) {
    await set({ spent });
    assert.deepEqual(
      await answerTo("/api/rooms", "POST"),
      { status: 503, error: "unavailable", reason: "over-quota" },
      spent,
    );
  }
  ann.send({ type: "chat", text: "还在吗" });
  await assertClosedWith(ann, "over-quota", 4012);

  await set({ spent: null });
  assert.equal((await ann.rejoin()).welcome.you, ann.welcome.you);
});
