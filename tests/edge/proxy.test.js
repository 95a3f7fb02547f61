// The `bubble-bay` command behind real proxies: whose address it believes, and which site the game takes itself for.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { text } from "node:stream/consumers";
import { describe, test } from "node:test";
import { whyNoProxy } from "../../scripts/setup/proxies.js";
import { checked, checkedByCommand } from "../support/check.js";
import { freePort, hostedServer } from "../support/command.js";
import {
  makeCertificate,
  nginxBefore,
  startCaddy,
  startNginx,
  template,
  UPGRADE_HEADERS,
} from "../support/proxies.js";
import { until } from "../support/until.js";

const LIMIT = 4;
const STRICT = { CREATIONS: LIMIT };
const NAMED = ["--trust-proxy", "127.0.0.1"];
/** Only on Linux is all of 127.0.0.0/8 this computer, so that each visitor can have an address. */
const skip = process.platform !== "linux" || whyNoProxy("nginx");

/** `options` are those of node:http, such as `localAddress`. */
async function post(url, options, body) {
  const asking = (url.startsWith("https") ? https : http).request(url, {
    method: "POST",
    agent: false,
    ...options,
  });
  const [answer] = await once(asking.end(body), "response");
  return { status: answer.statusCode, body: await text(answer) };
}

const quickJoin = async (site, options) => (await post(`${site}/api/quick-join`, options)).status;

/** One visitor who claims a new address each time is limited all the same. The count restarts on the minute. */
async function assertCannotChooseAddress(site, options) {
  for (let tries = 1; ; tries++) {
    const claim = `192.0.2.${tries}`;
    const headers = { "CF-Connecting-IP": claim, "X-Forwarded-For": claim, "X-Real-IP": claim };
    if ((await quickJoin(site, { ...options, headers })) === 429) return;
    assert.ok(tries <= 2 * LIMIT, "never limited");
  }
}

async function assertEachHasOwnLimit(site, options) {
  await assertCannotChooseAddress(site, { ...options, localAddress: "127.0.0.2" });
  for (let visitor = 1; visitor <= 2 * LIMIT + 1; visitor++)
    assert.equal(await quickJoin(site, { ...options, localAddress: `127.0.1.${visitor}` }), 200);
}

function assertPlays({ text, faults }) {
  assert.deepEqual(faults, [], text);
  assert.match(text, /✓ Match/);
}

describe("behind a proxy", { concurrency: true, skip }, () => {
  test("nginx's defaults and the upgrade headers play, and a proxy that forwards no address is not believed", async (t) => {
    const port = await freePort();
    const origin = `http://127.0.0.1:${port}`;
    const game = await hostedServer(t, { args: ["--origin", origin, ...NAMED], env: STRICT });
    await nginxBefore(t, game, UPGRADE_HEADERS, { port });
    // The server finds out by itself, before any page has come.
    await until(() => /The proxy at 127.0.0.1 forwards no address/.test(game.output), "the warning");
    assertPlays(await checked(origin));
    await assertCannotChooseAddress(origin, { localAddress: "127.0.0.2" });
    const page = await (await fetch(origin)).text();
    assert.ok(page.includes(`"og:image" content="${origin}/assets/`));
  });

  test("a server that cannot reach its public address asks its proxy directly", async (t) => {
    const port = await freePort();
    // The proxy listens on 127.0.0.1 alone.
    const game = await hostedServer(t, {
      args: ["--origin", `http://127.0.0.9:${port}`, ...NAMED],
      env: STRICT,
    });
    const proxy = await nginxBefore(t, game, "", { port });
    await until(() => /forwards no address/.test(game.output), "the warning");
    await assertCannotChooseAddress(proxy, { localAddress: "127.0.0.2" });
  });

  test("with no --origin, the site's page shows that the proxy forwards no address", async (t) => {
    const game = await hostedServer(t, { args: NAMED, env: STRICT });
    const proxy = await nginxBefore(t, game, "proxy_set_header Host $http_host;");
    await quickJoin(proxy, { headers: { Host: "play.example.com", Origin: "http://play.example.com" } });
    await assertCannotChooseAddress(proxy, { localAddress: "127.0.0.2" });
  });

  test("a proxy that is not named is not believed, and the server says so", async (t) => {
    const game = await hostedServer(t, { args: ["--origin", "https://play.example.com"], env: STRICT });
    await assertCannotChooseAddress(game.url);
    await until(
      () => /no proxy is named/.test(game.output) && /add --trust-proxy 127.0.0.1/.test(game.output),
    );
  });

  test("the shipped nginx file plays over HTTPS, limits each visitor alone, and passes a large body", async (t) => {
    const [port, plainPort, { cert, key }] = [await freePort(), await freePort(), makeCertificate()];
    const origin = `https://127.0.0.1:${port}`;
    const game = await hostedServer(t, { args: ["--origin", origin, ...NAMED], env: STRICT });
    const file = template("nginx.conf", {
      "listen [::]": "# listen [::]",
      "listen 80": `listen 127.0.0.1:${plainPort}`,
      "listen 443": `listen 127.0.0.1:${port}`,
      "/etc/letsencrypt/live/play.example.com/fullchain.pem": cert,
      "/etc/letsencrypt/live/play.example.com/privkey.pem": key,
      "http://127.0.0.1:3001": game.url,
    });
    await startNginx(t, port, file);
    assertPlays(await checkedByCommand([`127.0.0.1:${port}`], { NODE_EXTRA_CA_CERTS: cert }));
    assert.doesNotMatch(game.output, /^! /m);
    assert.match((await checked(origin)).text, /its certificate is not accepted/);

    const ca = readFileSync(cert);
    await assertEachHasOwnLimit(origin, { ca });
    await assertCannotChooseAddress(game.url, { localAddress: "127.0.0.3" });
    // Unless the upload is read to its end, about one in four of these is nginx's 502.
    for (let visitor = 1; visitor <= 20; visitor++) {
      const from = { ca, localAddress: `127.0.2.${visitor}` };
      const { body } = await post(`${origin}/api/rooms`, from, Buffer.alloc(2 ** 20, " "));
      assert.equal(body, '{"error":"too-large"}');
    }
  });

  test("the shipped Caddy file plays over HTTPS, and limits each visitor alone", {
    skip: whyNoProxy("caddy"),
  }, async (t) => {
    const [port, { cert, key }] = [await freePort(), makeCertificate()];
    const origin = `https://127.0.0.1:${port}`;
    const game = await hostedServer(t, { args: ["--origin", origin, ...NAMED], env: STRICT });
    const file = template("Caddyfile", {
      "play.example.com {": `${origin} {\ntls ${cert} ${key}`,
      "127.0.0.1:3001": game.url,
    });
    await startCaddy(t, port, file);
    assertPlays(await checkedByCommand([`127.0.0.1:${port}`], { NODE_EXTRA_CA_CERTS: cert }));
    assert.doesNotMatch(game.output, /^! /m);
    await assertEachHasOwnLimit(origin, { ca: readFileSync(cert) });
  });
});

test("a page at a former address is served, and told of the new one", async (t) => {
  const [current, former] = ["https://new.example.com", "https://old.example.com"];
  const game = await hostedServer(t, {
    args: ["--origin", current, "--origin", former],
    env: { MOVED_TO: `${current}/` },
  });
  const call = JSON.stringify({ browser: "0".repeat(32), request: { type: "greet", isNew: true } });
  const from = async (Origin) =>
    JSON.parse((await post(`${game.url}/api/me`, { headers: { Origin } }, call)).body);
  const answers = await Promise.all([current, former, "https://other.example.com"].map(from));
  assert.deepEqual(
    answers.map(({ movedTo, error }) => movedTo ?? error),
    [current, current, "foreign-origin"],
  );
});
