// The `bubble-bay` command, run as a host runs it. By default it is the checkout's, which serves dist/.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inRoot } from "../../scripts/lib/paths.js";
import { until } from "./until.js";

const COMMAND = [process.execPath, inRoot("host/cli.js")];

const scratch = mkdtempSync(join(tmpdir(), "bubble-bay-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));

/** A new folder outside the checkout, which lasts as long as this process. */
export const newFolder = () => mkdtempSync(join(scratch, "folder-"));

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** `output` grows as it prints. `ended` waits for whatever it has started too, and gives the exit code. */
function launch(args, { command: [program, ...first] = COMMAND, env, cwd = scratch }) {
  const child = spawn(program, [...first, ...args], { cwd, env: { ...process.env, ...env } });
  const run = { child, output: "", ended: once(child, "close").then(([code]) => code) };
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding("utf8").on("data", (text) => (run.output += text));
  return run;
}

/** Runs it to its end. The options are `env`, `cwd`, and `command` for another copy. */
export async function bubbleBay(args, options = {}) {
  const run = launch(args, options);
  return { code: await run.ended, output: run.output };
}

/** Like the servers of server.js, as far as a `Player` can tell. */
class HostedServer {
  #run;

  constructor({ port, data = newFolder(), args = [], ...options }) {
    Object.assign(this, { port, data, args, options, url: `http://127.0.0.1:${port}` });
  }

  get output() {
    return this.#run.output;
  }

  get pid() {
    return this.#run.child.pid;
  }

  /** On the same port and data, if it ran before. */
  async start() {
    this.#run = launch(["--port", this.port, "--data", this.data, ...this.args], this.options);
    await until(() => {
      if (this.#run.child.exitCode !== null) throw new Error(`It did not start: ${this.output}`);
      return this.output.includes("is running at");
    }, "the server to start");
  }

  /** Gives the exit code. */
  stop(signal = "SIGTERM") {
    this.#run.child.kill(signal);
    return this.#run.ended;
  }

  fetch(path, init) {
    return fetch(new URL(path, this.url), init);
  }

  /** Another command on this server's data. */
  run(...args) {
    return bubbleBay([...args, "--data", this.data], this.options);
  }

  /** Gives an order as the operator, and returns the site's status. It needs ADMIN_TOKEN. */
  async order(body = { type: "look" }) {
    const headers = { Authorization: `Bearer ${this.options.env.ADMIN_TOKEN}` };
    return (await this.fetch("/api/admin", { method: "POST", headers, body: JSON.stringify(body) })).json();
  }
}

/** Serves until the test ends. The options are `port`, `data`, more `args`, and those of `bubbleBay`. */
export async function hostedServer(t, options = {}) {
  const server = new HostedServer({ port: await freePort(), ...options });
  t?.after(() => server.stop());
  await server.start();
  return server;
}
