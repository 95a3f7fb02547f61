// `bubble-cli join`: a program of somebody's own, in a real room.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { createServer } from "node:tls";
import { promisify } from "node:util";
import { inRoot } from "../../scripts/lib/paths.js";
import { newFolder } from "../support/command.js";
import { gather } from "../support/player.js";
import { makeCertificate } from "../support/proxies.js";
import { until } from "../support/until.js";
import { realServer } from "./support.js";

const cli = (args, options) =>
  promisify(execFile)("cargo", ["run", "-q", "--bin", "bubble-cli", "--", ...args], {
    cwd: inRoot(),
    ...options,
  });

// So that no test waits on the compiler.
await cli(["--version"]);
const server = await realServer();

/** It keeps its lines, and stands in its own water. */
const DROWNS = `
import sys
with open(sys.argv[1], "a") as lines:
    for line in sys.stdin:
        print(line, end="", file=lines, flush=True)
        print('{"press":"bubble"}', flush=True)
`;

/** A command, and a way to read the lines that it has been sent. */
function python(code) {
  const folder = newFolder();
  const [file, kept] = [join(folder, "my bot.py"), join(folder, "lines")];
  writeFileSync(file, code);
  const lines = () => readFileSync(kept, "utf8").trim().split("\n").map(JSON.parse);
  return { command: `python3 "${file}" "${kept}"`, lines };
}

/** The server behind HTTPS. `cut` breaks every connection. */
async function behindTls(t) {
  const { cert, key } = makeCertificate("basicConstraints=critical,CA:FALSE");
  const { hostname, port } = new URL(server.url);
  const sockets = [];
  const front = createServer({ cert: readFileSync(cert), key: readFileSync(key) }, (outer) => {
    const inner = connect(port, hostname);
    sockets.push(...[outer, inner].map((socket) => socket.on("error", () => {})));
    outer.pipe(inner).pipe(outer);
  });
  await once(front.listen(0, "127.0.0.1"), "listening");
  t.after(() => front.close());
  const cut = () => sockets.splice(0).map((socket) => socket.destroy());
  return { url: `https://127.0.0.1:${front.address().port}`, cert, cut };
}

test("a program joins over HTTPS, outlasts a lost connection, plays two matches, and reads the arena's lines", async (t) => {
  const [[host], front] = await Promise.all([gather(server, ["Ann"], { bots: 0 }), behindTls(t)]);
  const [inRoom, inArena] = [python(DROWNS), python(DROWNS)];
  const args = ["join", `${front.url}/?room=${host.code}`, inRoom.command, "--matches=2", "--timeout=600"];
  await assert.rejects(cli(args), { code: 1, stderr: /Cannot join room .*certificate/ });

  const finished = cli(args, { signal: t.signal, env: { ...process.env, SSL_CERT_FILE: front.cert } });
  await until(() => host.room.members.some(({ name }) => name === "my bot.py"));
  host.send({ type: "start" });
  await host.next("match");
  await host.next("result");
  host.send({ type: "start" });
  await until(() => host.match.number === 2 && host.events.filter(({ kind }) => kind === "trapped")[1]);
  front.cut();
  const { stdout, stderr } = await finished;
  assert.match(stdout, /^Joined room .*\nMatch 1: lost\.\nMatch 2: lost\.\n$/);
  assert.match(stderr, /The connection is lost/);
  await until(() => host.room.members.length === 1);

  await cli(["arena", "--bots", `idle,cmd:${inArena.command}`, "--watch", "--timeout=600"]);
  const shape = (line) => [line, line.me, line.others[0], line.rules].map(Object.keys);
  assert.deepEqual(shape(inRoom.lines()[0]), shape(inArena.lines()[0]));
});

test("a program that forfeits leaves the room and says why, as does one that finds no room", async () => {
  const [host] = await gather(server, ["Ann"], { bots: 0 });
  const { command } = python("input(); print('hello', flush=True); input()");
  const finished = cli(["join", `${server.url}/?room=${host.code}`, command, "--timeout=600"]);
  const refused = assert.rejects(finished, { code: 1, stderr: /forfeits: it wrote `hello`/ });
  await until(() => host.room.members.length === 2);
  host.send({ type: "start" });
  assert.deepEqual((await host.next("result")).outcome, { kind: "won", team: 0 });
  await refused;
  const lost = cli(["join", `${server.url}/?room=AAAAAA`, command]);
  await assert.rejects(lost, { code: 1, stderr: /there is no such room/ });
});
