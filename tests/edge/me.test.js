// A person on the real runtime: the cookie, forged requests, limits, and results through a kill.

import assert from "node:assert/strict";
import { test } from "node:test";
import { callPlayer, keptFor } from "../support/person.js";
import { asPage, createRoom, Player, startMatch } from "../support/player.js";
import { until } from "../support/until.js";
import { probedServer, realServer } from "./support.js";

const server = await realServer();
const keyOf = (name) => asPage(name).browser;

const greet = (name, isNew, headers) =>
  server.fetch("/api/me", {
    method: "POST",
    headers,
    body: JSON.stringify({ browser: keyOf(name), request: { type: "greet", isNew } }),
  });

test("the cookie gives a page with no key its own back, and gives way to a key that is not new", async () => {
  for (const [scheme, name, more] of [
    ["http", "bubble-bay", ""],
    ["https", "__Host-bubble-bay", " Secure;"],
  ]) {
    const Origin = server.url.replace("http", scheme);
    const cookie = (await greet("Ann", true, { Origin })).headers.get("Set-Cookie");
    assert.match(
      cookie,
      RegExp(
        `^${name}=${keyOf("Ann")}\\.\\w{32}; HttpOnly; SameSite=Strict;${more} Path=/; Max-Age=34560000$`,
      ),
    );
    const keyAfter = async (isNew, Cookie) =>
      (await (await greet("Bo", isNew, { Origin, Cookie })).json()).reply.browser;
    const [own] = cookie.split(";");
    const keys = [
      await keyAfter(true, `a=b; ${own}`),
      await keyAfter(false, own),
      await keyAfter(true, `${name}=%; =;`),
    ];
    assert.deepEqual(keys, ["Ann", "Bo", "Bo"].map(keyOf));
  }
});

test("a request from another site neither reads the cookie nor sets it, and the cookie alone opens nothing", async () => {
  const [Cookie] = (await greet("Cy", true)).headers.get("Set-Cookie").split(";");
  for (const Origin of ["https://evil.example", "null"]) {
    const response = await greet("Eve", true, { Origin, Cookie });
    assert.deepEqual([response.status, response.headers.get("Set-Cookie")], [403, null]);
  }
  assert.deepEqual(await callPlayer(server, { request: { type: "delete" } }, { Cookie }), {
    trouble: "malformed",
  });
  assert.equal((await server.fetch("/api/me", { headers: { Cookie } })).status, 405);
});

test("a large body and the 121st try of a code in a minute are refused, and no key or code is logged", async () => {
  const [browser, headers] = [keyOf("Di"), { "CF-Connecting-IP": "203.0.113.9" }];
  const large = { type: "sync", since: 0, changes: { a: "x".repeat(200_000), b: "x".repeat(200_000) } };
  assert.deepEqual(await callPlayer(server, { browser, request: large }), { trouble: "too-large" });
  const guess = async () =>
    (await callPlayer(server, { browser, request: { type: "look-up", code: "ACEF-GHJK-MNPR" } }, headers))
      .trouble;
  const troubles = [];
  // A minute may turn among them.
  while (troubles.at(-1) !== "rate-limited" && troubles.length <= 240) troubles.push(await guess());
  assert.deepEqual([troubles[119], troubles.at(-1)], ["wrong-code", "rate-limited"]);
  assert.doesNotMatch(JSON.stringify(server.logs), RegExp(`${browser}|ACEF`));
});

test("a second device takes a person's seat, and quick join passes over a room that has removed them", async (t) => {
  const server = await realServer(t);
  const code = await createRoom(server);
  const [owner, phone] = [await Player.visit(server, code, "Ann"), await Player.visit(server, code, "Bo")];
  const made = await callPlayer(server, {
    browser: keyOf("Bo"),
    request: { type: "make-code", kind: "transfer" },
  });
  const { value: laptop } = await callPlayer(server, {
    browser: keyOf("laptop"),
    request: { type: "join", code: made.value.code },
  });
  phone.drop();
  await until(() => owner.memberOf(phone).away, "the phone to be away");
  const moved = await Player.join(server, code, "Bo", { browser: laptop.browser, person: laptop.person });
  assert.deepEqual([moved.id, moved.member.person], [phone.id, laptop.person]);

  owner.send({ type: "remove", member: moved.id });
  await moved.closed();
  const quickJoin = async (browser) =>
    (
      await (
        await server.fetch("/api/quick-join", { method: "POST", body: JSON.stringify({ browser }) })
      ).json()
    ).code;
  await until(
    async () => (await (await server.fetch("/api/rooms")).json()).rooms[0].players.length === 1,
    "the lobby to hear",
  );
  assert.equal(await quickJoin(keyOf("Cy")), code);
  assert.notEqual(await quickJoin(keyOf("Bo")), code);
});

test("a result that could not be delivered reaches each record once, after a kill", async (t) => {
  const server = await probedServer(t);
  const enter = (server, code, name) => Player.join(server, code, name, { ...asPage(name), record: true });
  const [winner, loser] = await startMatch(server, ["Ann", "Bo"], { bots: 0 }, enter);
  await server.probe({ players: "failing", alarmsLost: true });
  loser.send({ type: "leave" });
  await until(async () => winner.result ?? server.skip(400), "the result");
  await server.restart();
  await server.probe({ players: "working" });
  assert.deepEqual(await keptFor(server, keyOf("Ann")), {});
  for (let ring = 0; ring < 2; ring++) await server.probe({ ring: winner.code });
  await until(
    () => server.stored("Room")[0].keys.every((key) => !key.startsWith("outbox/")),
    "an empty outbox",
  );
  const verdicts = async (name) =>
    Object.values(await keptFor(server, keyOf(name))).map(({ verdict }) => verdict);
  assert.deepEqual([await verdicts("Ann"), await verdicts("Bo")], [["win"], []]);
});
