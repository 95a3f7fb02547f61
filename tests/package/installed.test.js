// The file that `npm pack` made, installed outside the checkout and run without Rust. `npm run package` runs this.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { VERSION } from "../../host/game.js";
import { inRoot } from "../../scripts/lib/paths.js";
import { onPath } from "../../scripts/lib/programs.js";
import { bubbleBay, hostedServer, newFolder } from "../support/command.js";
import { startMatch } from "../support/player.js";

const [prefix, home] = [newFolder(), newFolder()];
const PACKAGE = inRoot(`bubble-bay-${VERSION}.tgz`);
const install = () =>
  execFileSync("npm", ["install", "--global", "--prefix", prefix, "--prefer-offline", PACKAGE], {
    cwd: home,
  });
install();

/** The installed command, with nothing on its PATH but these programs. */
function withOnly(programs, env) {
  const PATH = newFolder();
  for (const [name, file] of Object.entries(programs)) symlinkSync(file, join(PATH, name));
  return { command: [join(prefix, "bin/bubble-bay")], cwd: home, env: { PATH, ...env } };
}

// The Node that npm was started with, which may be too old for the checkout's own tools.
const NODE_ALONE = withOnly({ node: process.env.npm_node_execpath ?? process.execPath });

test("it names its version and its options", async () => {
  assert.deepEqual(await bubbleBay(["--version"], NODE_ALONE), { code: 0, output: `${VERSION}\n` });
  assert.match((await bubbleBay(["--help"], NODE_ALONE)).output, /--port.*--lan.*--origin.*--data/s);
});

test("with Node alone it serves the page, and a match that outlasts a new install is played to its result", async (t) => {
  const server = await hostedServer(t, NODE_ALONE);
  assert.match(await (await server.fetch("/")).text(), /泡泡湾/);
  const players = await startMatch(server);
  await players[0].ticksPass(1);

  install();
  assert.equal(await server.stop(), 0);
  await server.start();
  const [ann, bo] = await Promise.all(players.map((player) => player.rejoin()));
  await ann.go();
  await ann.ticksPass(2);
  ann.input(null, "bubble");
  assert.equal((await bo.next("result")).outcome.team, bo.body.team);
  assert.deepEqual(readdirSync(home), []);
});

test("its deploy gets as far as Cloudflare's door", async () => {
  const outdir = newFolder();
  const programs = { node: process.execPath, npm: onPath("npm"), sh: "/bin/sh" };
  const env = { RECONNECT_GRACE_SECONDS: "25", WRANGLER_SEND_METRICS: "false" };
  const { code, output } = await bubbleBay(
    ["deploy", "--dry-run", "--outdir", outdir],
    withOnly(programs, env),
  );
  assert.equal(code, 0, output);
  assert.match(output, /RECONNECT_GRACE_SECONDS \("25"\)/);
  const modules = readdirSync(outdir).filter((name) => /\.(js|wasm)$/.test(name));
  assert.deepEqual(modules.map((name) => name.replace(/.*\.wasm/, "wasm")).sort(), ["entry.js", "wasm"]);
});
