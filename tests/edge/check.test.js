// `bubble-bay check`, against a sound site and broken ones.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, describe, test } from "node:test";
import { whyNoProxy } from "../../scripts/setup/proxies.js";
import { checked, checkedByCommand } from "../support/check.js";
import { freePort, hostedServer } from "../support/command.js";
import { watchLobby } from "../support/player.js";
import { nginxBefore, UPGRADE_HEADERS } from "../support/proxies.js";
import { until } from "../support/until.js";

const game = await hostedServer({ after });

const SOUND = `${UPGRADE_HEADERS} proxy_set_header Host $http_host;`;

/** A site that is not the game. */
async function impostor(t, answer) {
  const server = createServer((_, response) => answer(response)).listen(0, "127.0.0.1");
  t.after(() => server.close().closeAllConnections());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

function assertFinds({ text, faults, code }, expected, words) {
  assert.deepEqual(faults, expected, text);
  assert.match(text, words);
  assert.equal(code, text.includes("✗") ? 1 : 0);
}

describe("the check", { concurrency: true }, () => {
  test("passes a sound site on every topic, and lists no room", async (t) => {
    const lobby = await watchLobby(game, "Ann");
    t.after(() => lobby.drop());
    const verdict = await checkedByCommand([` ${game.url.replace("http://", "")}/#ABCD `]);
    assertFinds(verdict, [], /Gaps are \d+ ms/);
    assert.equal(verdict.text.match(/^[✓!✗] /gm).length, 9);
    assert.deepEqual(
      lobby.heard.flatMap(({ rooms = [] }) => rooms),
      [],
    );
    assert.ok(lobby.heard.some(({ rooms }) => rooms));
  });

  test("leaves its room when it is stopped", async (t) => {
    const own = await hostedServer(t, { env: { EMPTY_ROOM_SECONDS: 2, RECONNECT_GRACE_SECONDS: 600 } });
    const stop = new AbortController();
    const print = (line) => line.includes("Reconnect") && stop.abort();
    assert.equal((await checked(own.url, { print, signal: stop.signal })).code, 1);
    assert.ok(stop.signal.aborted);
    await until(() => own.output.includes("room-closed"), "the room to close");
  });

  test("finds a server that stops in mid-match", async (t) => {
    const own = await hostedServer(t);
    let text = "";
    const print = (line) => {
      text += line;
      if (line.includes("Reconnect")) own.stop();
    };
    assert.equal((await checked(own.url, { print })).code, 1);
    assert.match(text, /The match broke off: the connection was closed/);
  });

  test("asks for an address", async () => {
    const { code, text } = await checkedByCommand([]);
    assert.deepEqual([code, /Give the address/.test(text)], [1, true]);
  });

  test("finds nothing listening", async () =>
    assertFinds(await checked(`http://127.0.0.1:${await freePort()}`), ["✗ Health"], /nothing is listening/));

  test("finds HTTPS asked of a plain port", async () =>
    assertFinds(await checked(game.url.replace("http", "https")), ["✗ Health"], /speaks plain HTTP/));

  test("follows a redirect to HTTPS, and names that address", async (t) => {
    const Location = game.url.replace("http", "https");
    const site = await impostor(t, (response) => response.writeHead(301, { Location }).end());
    assertFinds(await checked(site), ["✗ Health"], new RegExp(`at ${Location}: HTTPS could not`));
  });

  test("gives up on a site that never answers", async (t) =>
    assertFinds(
      await checked(await impostor(t, () => {}), { patience: 200 }),
      ["✗ Health"],
      /no answer came/,
    ));

  for (const [what, status, headers, body, words] of [
    ["another site", 200, {}, "<h1>Welcome</h1>", /not Bubble Bay/],
    ["another protocol", 200, {}, '{"ok": true, "protocol": 99}', /speaks protocol 99/],
    ["HTTP asked of a secure port", 400, {}, "The plain HTTP request was sent to HTTPS port", /speaks HTTPS/],
    ["a login", 401, {}, "", /A login/],
    ["a proxy with no game behind it", 502, {}, "", /cannot reach the game behind it/],
    ["a redirect, and does not follow it", 302, { Location: game.url }, "", /redirects to/],
  ]) {
    test(`finds ${what}`, async (t) => {
      const site = await impostor(t, (response) => response.writeHead(status, headers).end(body));
      assertFinds(await checked(site), ["✗ Health"], words);
    });
  }

  for (const [what, directives, faults, words, http] of [
    ["no upgrade headers", "proxy_set_header Host $http_host;", ["✗ Sockets"], /drops the Upgrade header/],
    ["a rewritten Host", UPGRADE_HEADERS, ["✗ Sockets"], /Start the server with --origin http:\/\/127/],
    ["a page that browsers keep", `${SOUND} expires 1h;`, ["✗ Caching"], /may keep the page/],
    [
      "caching and compression stripped",
      `${SOUND} proxy_hide_header Cache-Control; add_header Cache-Control no-store; proxy_set_header Accept-Encoding "";`,
      ["! Caching", "! Compression"],
      /may not keep the game's files/,
    ],
    [
      "a cached API",
      `${SOUND} proxy_cache all; proxy_ignore_headers Cache-Control; proxy_cache_valid 200 1m;`,
      ["✗ Caching"],
      /keeps the answers of \/api\//,
      "proxy_cache_path cache keys_zone=all:1m;",
    ],
    [
      "an open storage explorer",
      `${SOUND} location /cdn-cgi/local/explorer/ { default_type application/json; return 200 "{}"; }`,
      ["✗ Development"],
      /anyone can read and change every room/,
    ],
  ]) {
    test(`finds ${what}`, { skip: whyNoProxy("nginx") }, async (t) => {
      const url = await nginxBefore(t, game, directives, { http });
      assertFinds(await checked(url), faults, words);
    });
  }
});
