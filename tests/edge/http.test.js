// Routes, errors, headers and the limits on each address.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { createRoom, Player, roomSocket, startMatch, VERSION } from "../support/player.js";
import { Socket } from "../support/socket.js";
import { assertUndisturbed, METER, realServer } from "./support.js";

const server = await realServer();

async function assertError(request, status, error) {
  const response = await request;
  assert.match(response.headers.get("Content-Type"), /^application\/json/);
  assert.deepEqual([response.status, await response.json()], [status, { error }]);
}

const refusal = (status, error) => ({ status, body: JSON.stringify({ error }) });

test("health gives the build and protocol versions", async () => {
  const { build, ...health } = await (await server.fetch(`/api/health?version=${VERSION}`)).json();
  assert.match(build, /^[0-9a-f]{12}$/);
  assert.deepEqual(health, { ok: true, protocol: VERSION, inviteOrigin: null });
});

test("health gives the address for invite links, when one is set", async (t) => {
  const INVITE_ORIGIN = "http://bay.example:3001";
  const lan = await realServer(t, { vars: { INVITE_ORIGIN } });
  assert.equal((await (await lan.fetch("/api/health")).json()).inviteOrigin, INVITE_ORIGIN);
});

test("errors are JSON with a fitting status", async () => {
  const create = (body) => server.fetch("/api/rooms", { method: "POST", body });
  await assertError(server.fetch("/api/nothing"), 404, "not-found");
  await assertError(server.fetch("/api/rooms", { method: "DELETE" }), 405, "wrong-method");
  await assertError(server.fetch("/api/quick-join"), 405, "wrong-method");
  await assertError(server.fetch("/api/lobby/socket"), 426, "not-a-socket");
  await assertError(create("{"), 400, "malformed");
  await assertError(create(JSON.stringify({ name: "x".repeat(21) })), 400, "text-too-long");
  await assertError(create(" ".repeat(8193)), 413, "too-large");
});

test("a made-up room code is a 404, and nothing is stored for it", async (t) => {
  const empty = await realServer(t);
  for (const code of ["AAAAAA", "XY34XY", "lobby", "%ff%00", "A".repeat(2000)]) {
    await assertError(empty.fetch(`/api/rooms/${code}`), 404, "room-not-found");
    await assert.rejects(new Socket(roomSocket(empty, code)).opened, refusal(404, "room-not-found"));
  }
  assert.deepEqual([empty.stored("Room"), empty.stored("Lobby")], [[], []]);
  await createRoom(empty);
  assert.equal(empty.stored("Room").length, 1);
});

test("a page of another origin gets neither a room nor a socket", async () => {
  const code = await createRoom(server);
  for (const origin of ["https://elsewhere.example", "http://127.0.0.1:1", `${server.url}.example`, "null"]) {
    for (const path of ["/api/rooms", "/api/quick-join"]) {
      await assertError(server.fetch(path, { method: "POST", headers: { origin } }), 403, "foreign-origin");
    }
    for (const url of [roomSocket(server, code), `${server.url}/api/lobby/socket`]) {
      await assert.rejects(new Socket(url, { origin }).opened, refusal(403, "foreign-origin"));
    }
  }
  await Player.join(server, code, "Ann", {}, { origin: server.url });
});

describe("a path that is no file", () => {
  const visit = (path) => server.fetch(path, { redirect: "manual" });

  test("leads to the room if it is an invitation that was bent on its way", async () => {
    for (const path of ["/？room=K7M4XC", "/room=K7M4XC", "/room/k7m4xc/", "/K7M4XC", "/room?room=K7M4XC"]) {
      for (const stuckOn of ["", "快来玩", "，come", ").", "%0D%0A", "%20now", "%ff"]) {
        const { status, headers } = await visit(path + stuckOn);
        assert.deepEqual([status, headers.get("Location")], [302, "/?room=K7M4XC"], path + stuckOn);
      }
    }
    assert.equal((await visit("/room/k7m0xc")).headers.get("Location"), "/?room=K7M0XC");
  });

  test("gets the site's own 404 page otherwise", async () => {
    const page = await (await server.fetch("/404.html")).text();
    assert.match(page, /<html/);
    for (const path of ["/nowhere", "/robots.php", "/a/b/c", "/room/", "/apiary", "/%ff", "/gen/gone.js"]) {
      const response = await visit(path);
      assert.deepEqual([response.status, await response.text()], [404, page], path);
      assert.match(response.headers.get("Content-Type"), /^text\/html/);
      assert.match(response.headers.get("Content-Security-Policy"), /default-src 'none'/);
    }
  });

  test("is the only kind that costs a request: an ordinary visit never reaches the Worker", async (t) => {
    const metered = await realServer(t, { wrapper: METER });
    const requestsFor = async (...paths) => {
      for (const path of paths) await (await metered.fetch(path)).arrayBuffer();
      return (await (await metered.fetch("/api/meter")).json()).worker;
    };
    assert.equal(await requestsFor("/", "/?room=K7M4XC", "/?ROOM=K7M4XC，快来", "/sw.js"), 0);
    assert.equal(await requestsFor("/K7M4XC"), 1);
  });
});

describe("headers", () => {
  for (const path of ["/", "/?room=AAAAAA", "/gallery", "/api/health", "/api/nothing"]) {
    test(`${path} may not be framed or sniffed, and sends no referrer`, async () => {
      const { headers } = await server.fetch(path);
      assert.match(headers.get("Content-Security-Policy"), /default-src 'none'.*frame-ancestors 'none'/);
      assert.equal(headers.get("X-Content-Type-Options"), "nosniff");
      assert.equal(headers.get("Referrer-Policy"), "no-referrer");
      assert.equal(headers.get("Access-Control-Allow-Origin"), null);
    });
  }

  test("a script may not be sniffed, and a picture opened by itself may run nothing", async () => {
    const { files } = await (await server.fetch("/gen/precache.json")).json();
    const any = (type) => files.find((file) => file.endsWith(type));
    assert.equal((await server.fetch(any(".js"))).headers.get("X-Content-Type-Options"), "nosniff");
    const { headers } = await server.fetch(any(".svg"));
    assert.match(headers.get("Content-Security-Policy"), /^default-src 'none'/);
  });

  test("the page's policy allows nothing inline and no other origin", async () => {
    const policy = (await server.fetch("/")).headers.get("Content-Security-Policy");
    const sources = policy.split(";").flatMap((directive) => directive.trim().split(" ").slice(1));
    assert.deepEqual(new Set(sources), new Set(["'none'", "'self'", "'wasm-unsafe-eval'", "blob:", "data:"]));
  });
});

describe("the limit on one address", () => {
  // Cloudflare sets this header; miniflare keeps one that is already there.
  const from = (address) => ({ headers: { "CF-Connecting-IP": address } });

  const LIMIT = 10;

  /** Repeats an attempt, which gives its status, until it is limited. The count restarts on the minute. */
  async function assertLimited(attempt) {
    let passed = 0;
    while ((await attempt()) !== 429) assert.ok(++passed <= 2 * LIMIT, "never limited");
    assert.ok(passed >= LIMIT);
  }

  for (const path of ["/api/rooms", "/api/quick-join"]) {
    test(`refuses further rooms from ${path} to that address alone`, async (t) => {
      const strict = await realServer(t, { limits: { CREATIONS: LIMIT } });
      const create = async (address) => {
        const response = await strict.fetch(path, { method: "POST", ...from(address) });
        assert.equal((await response.json()).error, response.ok ? undefined : "rate-limited");
        return response.status;
      };
      await assertLimited(() => create("192.0.2.1"));
      assert.notEqual(await create("192.0.2.2"), 429);
    });
  }

  test("counts a whole /64 of IPv6 as one address", async (t) => {
    const strict = await realServer(t, { limits: { CREATIONS: LIMIT } });
    const create = async (address) =>
      (await strict.fetch("/api/rooms", { method: "POST", ...from(address) })).status;
    let device = 0;
    await assertLimited(() => create(`2001:db8:0:1:${++device}::${device}`));
    assert.equal(await create("2001:db8:0:2::1"), 201);
  });

  test("refuses further sockets to that address alone, and leaves those that are open", async (t) => {
    const strict = await realServer(t, { limits: { CONNECTIONS: LIMIT } });
    const [player] = await startMatch(strict);
    const connect = () => new Socket(roomSocket(strict, player.code), from("192.0.2.1")).opened;
    await assertLimited(() => connect().catch(({ status }) => status));
    await Player.join(strict, player.code, "Neighbour", {}, from("192.0.2.2"));
    await assertUndisturbed(player);
  });
});
