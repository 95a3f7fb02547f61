// What a newcomer sees when something is missing, busy or mistyped.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { lanAddress, parsePort } from "../../scripts/lib/network.js";
import { inRoot, ROOT } from "../../scripts/lib/paths.js";
import { isNewEnough } from "../../scripts/lib/wrangler.js";
import { chooseStages } from "../../scripts/tasks/test.js";

function assertFailsInOneLine(args, env, pattern) {
  const { status, stderr } = spawnSync(process.execPath, args, {
    cwd: ROOT,
    encoding: "utf8",
    env: { ...process.env, ...env },
  });
  assert.equal(status, 1);
  assert.equal(stderr.trim().split("\n").length, 1, stderr);
  assert.match(stderr, pattern);
}

test("a busy port gets one line that says how to choose another", async (t) => {
  const occupant = createServer().listen(0, "127.0.0.1");
  t.after(() => occupant.close());
  await once(occupant, "listening");
  const PORT = String(occupant.address().port);
  assertFailsInOneLine(["scripts/run.js", "start"], { PORT }, new RegExp(`Port ${PORT} is in use.*PORT=`));
});

test("missing Rust gets one line that says where to get it", () => {
  assertFailsInOneLine(["scripts/run.js", "test", "cargo"], { PATH: "" }, /Rust is missing.*rustup\.rs/);
});

test("an old Node without micromamba gets one line that says which to install", (t) => {
  const XDG_CACHE_HOME = mkdtempSync(join(tmpdir(), "bubble-bay-"));
  t.after(() => rmSync(XDG_CACHE_HOME, { recursive: true }));
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, "node", { value: "20.11.1" })`;
  const args = ["--import", pretend, "scripts/run.js", "start"];
  assertFailsInOneLine(args, { PATH: "", XDG_CACHE_HOME }, /Node 20\.11\.1 is too old.*Install Node 24/);
});

test("the scripts load before any package is installed", (t) => {
  const clone = mkdtempSync(join(tmpdir(), "bubble-bay-"));
  t.after(() => rmSync(clone, { recursive: true }));
  for (const part of ["package.json", "scripts"])
    cpSync(inRoot(part), join(clone, part), { recursive: true });
  assertFailsInOneLine([join(clone, "scripts/run.js")], {}, /Name a task/);
});

test("a CHROMIUM setting that names nothing fails the browser tests instead of skipping them", () => {
  assertFailsInOneLine(
    ["scripts/run.js", "screenshots"],
    { CHROMIUM: "no-such-browser" },
    /CHROMIUM is set to/,
  );
});

test("Node is new enough from 22.19 on", () => {
  assert.deepEqual(["20.20.2", "22.18.0", "22.19.0", "24.0.0"].map(isNewEnough), [false, false, true, true]);
});

test("PORT forgives spaces and full-width digits, and nothing else", () => {
  assert.deepEqual([undefined, "", " 8081 ", "８０８１"].map(parsePort), [3001, 3001, 8081, 8081]);
  for (const bad of ["0", "65536", "80a", "-1", "1e3"]) assert.throws(() => parsePort(bad), /PORT must be/);
});

test("the LAN address is a real adapter's before a container's or a VPN's", () => {
  const adapter = (address, internal = false) => [{ address, family: "IPv4", internal }];
  const lo = adapter("127.0.0.1", true);
  const adapters = {
    lo,
    docker0: adapter("172.17.0.1"),
    vmnet8: adapter("192.168.56.1"),
    en0: adapter("10.0.0.7"),
  };
  assert.equal(lanAddress(adapters), "10.0.0.7");
  assert.equal(lanAddress({ ...adapters, en1: adapter("192.168.1.5") }), "192.168.1.5");
  assert.throws(() => lanAddress({ lo, en0: adapter("169.254.3.4") }), /no network/);
});

test("a test filter picks stages by name and files by path, and one that picks nothing is an error", () => {
  const names = (...filters) => chooseStages(filters).map(({ name }) => name);
  assert.deepEqual(names("scripts", "clippy"), ["clippy", "scripts"]);
  assert.deepEqual(names("scripts/setup"), ["scripts"]);
  assert.throws(() => names("clipy"), /neither a stage/);
});

test("wasm-bindgen's crate and its generator are of one version", () => {
  const lock = readFileSync(inRoot("Cargo.lock"), "utf8");
  const locked = (crate) => lock.match(new RegExp(`name = "${crate}"\\s+version = "(.*?)"`))[1];
  assert.equal(locked("wasm-bindgen-cli-support"), locked("wasm-bindgen"));
});
