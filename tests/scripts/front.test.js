// What the `bubble-bay` command makes of addresses, set-ups and measured times.

import assert from "node:assert/strict";
import { test } from "node:test";
import { judgeRoundTrip, judgeTicks } from "../../host/check/timing.js";
import { originsIn } from "../../host/check/typed-url.js";
import { visitorBehind, within } from "../../host/front/addresses.js";
import { doubtsAbout, parseProxies } from "../../host/front/setup.js";
import { admit } from "../../host/front/worker.js";

test("the visitor is the last forwarded address that is no named proxy", () => {
  const isNamed = within(parseProxies(["127.0.0.1，１０.0.0.0/8", " fd00::/8 "]));
  for (const [peer, forwarded, visitor] of [
    ["192.0.2.1", "192.0.2.9", "192.0.2.1"],
    ["127.0.0.1", null, "127.0.0.1"],
    ["127.0.0.1", "192.0.2.9, 192.0.2.1", "192.0.2.1"],
    ["127.0.0.1", "192.0.2.9,192.0.2.1:5000, 10.1.2.3", "192.0.2.1"],
    ["127.0.0.1", "192.0.2.9, unknown", "127.0.0.1"],
    ["127.0.0.1", "192.0.2.1, ::FFFF:10.1.2.3", "192.0.2.1"],
    ["fd00::1", "[2001:DB8:0::1]:443", "2001:db8::1"],
  ])
    assert.equal(visitorBehind(peer, forwarded, isNamed), visitor, forwarded);
});

test("a proxy is named by its address or its range", () => {
  for (const typed of ["", "nginx", "10.0.0.0/33", "10.0.0/8", "::1/129"])
    assert.throws(() => parseProxies([typed]), /--trust-proxy takes/, typed);
});

test("the game sees the public address, but from a page at the server's own port", (t) => {
  t.mock.method(console, "warn", () => {});
  const [own, origin] = ["http://127.0.0.1:3001", "https://play.example.com"];
  const seen = (site, headers) =>
    admit(new Request(`${site}//a?b`, { headers }), { origin, formerOrigins: [], proxies: [] }).url;
  for (const [site, headers, expected] of [
    [own, {}, origin],
    [own, { Origin: origin }, origin],
    [own, { Origin: "https://other.example" }, origin],
    [own, { Origin: "null" }, origin],
    [
      "http://play.example.com",
      { Origin: "http://play.example.com", "X-Forwarded-For": "192.0.2.1" },
      origin,
    ],
    [own, { Origin: own }, own],
  ])
    assert.equal(seen(site, headers), `${expected}//a?b`, JSON.stringify(headers));
});

test("the start says what looks wrong, and nothing of a sound set-up", () => {
  const site = "https://play.example.com";
  for (const [origin, proxies, words] of [
    [undefined, [], /^$/],
    ["http://192.0.2.1:3001", [], /^$/],
    [site, ["localhost"], /^$/],
    [site, [], /no proxy is named/],
    [undefined, ["127.0.0.1"], /--origin/],
    [site, ["0.0.0.0/0"], /so wide/],
    [site, ["10.0.0.5"], /no named proxy can reach it/],
  ]) {
    const front = { origin, proxies: parseProxies(proxies) };
    assert.match(doubtsAbout(front, { address: "127.0.0.1", port: 3001 }).join(), words);
  }
});

test("the check takes an address as people type it", () => {
  for (const [typed, ...origins] of [
    ["https://play.example.com/#ABCD", "https://play.example.com"],
    [" “ＨＴＴＰＳ：／／play。example。com”\r\n", "https://play.example.com"],
    ["play.example.com", "https://play.example.com", "http://play.example.com"],
    ["localhost:3001", "http://localhost:3001", "https://localhost:3001"],
    ["ftp://play.example.com"],
    [""],
  ])
    assert.deepEqual(originsIn(typed), origins, typed);
});

test("the check warns of a far site and of a stutter, and fails a crawl", () => {
  const ticks = (gap, pause = 0) => Array.from({ length: 150 }, (_, at) => at * gap + (at > 70 ? pause : 0));
  const findings = [
    judgeRoundTrip([20, 30, 400]),
    judgeRoundTrip([20, 300, 400]),
    judgeTicks(ticks(33.3)),
    judgeTicks(ticks(33.3, 200)),
    judgeTicks(ticks(100)),
  ];
  assert.deepEqual(
    findings.map(({ grade }) => grade),
    ["pass", "warning", "pass", "warning", "failure"],
  );
});
