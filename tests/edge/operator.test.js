// Blocked words, the operator's route and the quota guard, on the real Worker.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createRoom, gather, Player } from "../support/player.js";
import { until } from "../support/until.js";
import { chatOf, errorOf, METER, realServer, say } from "./support.js";

const TOKEN = "灯塔 keeper-0f3a9c";

async function answerTo(server, path, body, headers) {
  const response = await server.fetch(path, { method: "POST", body: JSON.stringify(body), headers });
  return { status: response.status, ...(await response.json()) };
}

const order = (server, body, token = TOKEN, address = "192.0.2.1") =>
  answerTo(server, "/api/admin", body, {
    Authorization: `Bearer ${encodeURIComponent(token)}`,
    "CF-Connecting-IP": address,
  });

const watched = (t, options) => realServer(t, { vars: { ADMIN_TOKEN: `${TOKEN}\r\n` }, ...options });

test("without a token there is no operator's page and no route", async (t) => {
  const server = await realServer(t, { vars: { ADMIN_TOKEN: " " } });
  for (const path of ["/admin", "/admin/", "/admin.html"])
    assert.equal((await server.fetch(path)).status, 404, path);
  assert.deepEqual(await order(server, { type: "look" }, ""), { status: 404, error: "not-found" });
});

test("guesses at the token run out, the right one with them, and no log holds either", async (t) => {
  const server = await watched(t);
  const page = await server.fetch("/admin");
  assert.match(await page.text(), /灯塔/);
  assert.match(page.headers.get("content-security-policy"), /^default-src 'none'/);

  // The limiter's minute may turn once meanwhile.
  await until(async () => {
    const { status } = await order(server, { type: "look" }, `${TOKEN}-guess`);
    assert.ok(status === 401 || status === 429);
    return status === 429 && (await order(server, { type: "look" })).status === 429;
  }, "the limit");
  assert.ok(server.logged("refused").filter(({ code }) => code === "wrong-token").length <= 60);
  assert.equal((await order(server, { type: "look" }, TOKEN, "192.0.2.2")).status, 200);
  assert.equal((await order(server, { type: "dance" }, TOKEN, "192.0.2.2")).error, "malformed");
  assert.doesNotMatch(JSON.stringify(server.logs), /keeper/);
});

test("the operator sees a private match, posts to it, stops new rooms across a restart, and closes it", async (t) => {
  const server = await watched(t);
  const [ann, bo] = await gather(server, ["Ann", "Bo"], { private: true, bots: 0 });
  ann.send({ type: "start" });
  await ann.go();
  const { crowd, rooms, used } = await order(server, { type: "look" });
  assert.deepEqual(crowd, { rooms: 1, players: 2, matches: 1 });
  assert.deepEqual(rooms, [
    { code: ann.code, name: null, private: true, playing: true, people: ["Ann", "Bo"] },
  ]);
  assert.ok(used.requests > 4 && used.rows > 4);

  await order(server, { type: "notice", text: "  十点维护 " });
  assert.deepEqual((await bo.next("chat", ({ line }) => line.kind === "notice")).line, {
    kind: "notice",
    text: "十点维护",
  });
  assert.equal((await order(server, { type: "notice", text: "长".repeat(121) })).error, "text-too-long");

  await order(server, { type: "maintenance", on: true });
  await ann.ticksPass(10);
  assert.deepEqual((await order(server, { type: "close", code: ` ${ann.code.toLowerCase()}` })).rooms, []);
  assert.equal((await bo.closed()).reason, "room-closed");
  assert.equal((await order(server, { type: "close", code: ann.code })).error, "room-not-found");

  await server.restart();
  for (const path of ["/api/rooms", "/api/quick-join"])
    assert.deepEqual(await answerTo(server, path), {
      status: 503,
      error: "unavailable",
      reason: "maintenance",
    });
  assert.equal((await order(server, { type: "maintenance", on: false })).notice, "十点维护");
  assert.equal((await answerTo(server, "/api/rooms")).status, 201);
});

test("past the budget no room opens and no match starts, and a running one goes on", async (t) => {
  const server = await realServer(t, { vars: { DAILY_BUDGET: "0.004" } });
  const [ann] = await gather(server, ["Ann", "Bo"], { bots: 0 });
  const cy = await Player.join(server, await createRoom(server), "Cy");
  ann.send({ type: "start" });
  await ann.go();
  for (const path of ["/api/rooms", "/api/quick-join"])
    assert.deepEqual(await answerTo(server, path), {
      status: 503,
      error: "unavailable",
      reason: "over-budget",
    });
  await Player.join(server, cy.code, "Di");
  await until(() => cy.room.cannotStart?.code === "over-budget", "the other room to hear");
  cy.send({ type: "start" });
  assert.equal(await errorOf(cy), "over-budget");
  await ann.ticksPass(30);
  assert.equal(ann.room.state, "playing");
});

test("the estimate is no lower than the true use, with look-ups, refusals, hibernation and a crash", async (t) => {
  const server = await watched(t, { wrapper: METER });
  const ann = await Player.join(server, await createRoom(server), "Ann");
  for (let turn = 0; turn < 6; turn++) {
    await say(ann, `line ${turn}`);
    await server.evict("Room", ann.code);
    for (const path of [
      "/api/health",
      "/api/rooms",
      `/api/rooms/${ann.code}`,
      "/api/rooms/AAAAAA",
      "/api/none",
    ])
      await (await server.fetch(path)).text();
  }
  const trueUse = async () => {
    const { worker, calls, alarms, messages, rows } = await (await server.fetch("/api/meter")).json();
    return { requests: worker + calls + alarms + messages / 20, rows };
  };
  const least = await trueUse();
  const isTold = async () => {
    const { used } = await order(server, { type: "look" });
    return used.requests >= least.requests && used.rows >= least.rows;
  };
  await until(isTold, "the lobby to pass it on");
  // It is a confirmed write, so all that the site has been told is on disk.
  await order(server, { type: "maintenance", on: false });
  // The looks have been spent too, however many it took.
  const most = await trueUse();
  await server.restart();
  const { used } = await order(server, { type: "look" });
  for (const kind of ["requests", "rows"])
    assert.ok(
      used[kind] >= least[kind] && used[kind] < most[kind] + 40,
      `${used[kind]} for ${most[kind]} ${kind}`,
    );
});

test("a notice is said in a room that opens after it", async (t) => {
  const server = await watched(t);
  await order(server, { type: "notice", text: "十点维护" });
  const [ann] = await gather(server, ["Ann"], { private: true });
  await until(
    () => chatOf(ann).some(({ kind, text }) => kind === "notice" && text === "十点维护"),
    "the notice",
  );
});

test("with ten thousand blocked words, chat is masked and names are refused", async (t) => {
  const words = Array.from({ length: 10_000 }, (_, index) => `墨鱼${index}号`);
  const server = await realServer(t, { vars: { BLOCKED_WORDS: [...words, " Squid "].join(",") } });
  const code = await createRoom(server);
  const ann = await Player.join(server, code, "Ann");
  ann.send({ type: "chat", text: "你好，墨鱼９９号！" });
  assert.equal((await ann.next("chat", ({ line }) => line.kind === "said")).line.text, "你好，*****！");
  assert.equal((await (await Player.knock(server, code, "s\u200bQuid")).closed()).reason, "blocked-name");
  assert.deepEqual(await answerTo(server, "/api/rooms", { name: "SQUID bay" }), {
    status: 400,
    error: "malformed",
    reason: "blocked-word",
  });
});
