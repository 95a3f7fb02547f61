// The built Worker on miniflare, set up from the real wrangler.toml. Nothing in tests/support builds anything.

import { AsyncLocalStorage } from "node:async_hooks";
import { subscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { unstable_getMiniflareWorkerOptions } from "wrangler";
import { PANIC_BUILD } from "../../scripts/build/rust.js";
import { ROOT } from "../../scripts/lib/paths.js";
import { SHORT_PAUSES } from "../../scripts/lib/wrangler.js";
import { storedObjects } from "./storage.js";

const NAME = "bubble-bay";

// As `npm start` runs it.
Object.assign(process.env, SHORT_PAUSES);

// Miniflare does not expose its workerd process, which `kill` and the benchmarks need.
const spawned = new AsyncLocalStorage();
subscribe("child_process", ({ process }) => spawned.getStore()?.push(process));

/** Read now, so that a build meanwhile cannot change a running test. The first module is the entry. */
function readModules(folder, { panics, wrapper = [] }) {
  const build = panics ? PANIC_BUILD : join(folder, "build");
  if (!existsSync(join(build, "index.js"))) {
    throw new Error(`The Worker is not built. Run: npm run build${panics ? " -- panic-worker" : ""}`);
  }
  const others = readdirSync(folder).filter((name) => name.endsWith(".js") && name !== "entry.js");
  return [
    ...[wrapper].flat().map((file) => [basename(String(file)), file]),
    ...["entry.js", ...others].map((name) => [name, join(folder, name)]),
    ...["index.js", "index_bg.wasm"].map((name) => [`build/${name}`, join(build, name)]),
  ].map(([name, file]) => ({
    type: name.endsWith(".wasm") ? "CompiledWasm" : "ESModule",
    path: join(folder, name),
    contents: readFileSync(file, name.endsWith(".wasm") ? null : "utf8"),
  }));
}

function workerOptions({ checkout = ROOT, config, vars, limits = {}, ...build }) {
  const { workerOptions, main } = unstable_getMiniflareWorkerOptions(
    config ?? join(checkout, "wrangler.toml"),
  );
  const { modulesRules: _, ...options } = workerOptions;
  for (const [name, limit] of Object.entries(limits)) options.ratelimits[name].simple.limit = limit;
  const folder = join(main, "..");
  const wasm = (name) => ({ type: "CompiledWasm", path: join(folder, name) });
  const modules = config
    ? [
        { type: "ESModule", path: main },
        ...readdirSync(folder)
          .filter((name) => name.endsWith(".wasm"))
          .map(wasm),
      ]
    : readModules(folder, build);
  return { ...options, name: NAME, modules, modulesRoot: folder, bindings: { ...options.bindings, ...vars } };
}

class Server {
  /** Every line that the Worker has logged, as `{level, message}`, across restarts. */
  logs = [];
  #storage = mkdtempSync(join(tmpdir(), "bubble-bay-"));
  #worker;
  #port = 0;
  #runtime;

  constructor({ port = 0, ...options }) {
    this.#port = port;
    this.#worker = workerOptions(options);
  }

  /** Such as `http://127.0.0.1:41234`. It stays the same across restarts. */
  get url() {
    return `http://127.0.0.1:${this.#port}`;
  }

  /** The Worker's variables. A change takes effect at the next start. */
  get vars() {
    return this.#worker.bindings;
  }

  get isDown() {
    return !this.miniflare;
  }

  /** workerd's process id. */
  get pid() {
    return this.#runtime.pid;
  }

  /** Starts the runtime, on the same port and storage if it ran before. */
  async start() {
    const children = [];
    await spawned.run(children, async () => {
      const options = convertV4MiniflareOptions({
        host: "127.0.0.1",
        port: this.#port,
        cf: false,
        resourcePersistencePath: this.#storage,
        handleStructuredLogs: ({ level, message }) => {
          this.logs.push({ level, message });
          if (process.env.WORKER_LOGS) console.log(`[worker] ${message}`);
        },
        workers: [this.#worker],
      });
      this.miniflare = new Miniflare(options);
      this.#port = Number((await this.miniflare.ready).port);
    });
    this.#runtime = children.find(({ spawnfile }) => spawnfile.includes("workerd"));
  }

  /** Ends the runtime with SIGKILL, as a crash would. Storage stays, for `start`. */
  async kill() {
    const { miniflare } = this;
    if (!miniflare) return;
    this.miniflare = undefined;
    const exited =
      this.#runtime.exitCode === null && this.#runtime.signalCode === null && once(this.#runtime, "exit");
    this.#runtime.kill("SIGKILL");
    // Disposing in the same turn keeps miniflare from reviving the process itself.
    await Promise.all([miniflare.dispose(), exited]);
  }

  async restart() {
    await this.kill();
    await this.start();
  }

  /** Restarts on the same storage with another Worker. The options are those of `startServer`. */
  deploy(options = {}) {
    this.#worker = workerOptions(options);
    return this.restart();
  }

  /** Ends the runtime and deletes its storage. */
  async stop() {
    await this.kill();
    rmSync(this.#storage, { recursive: true, force: true });
  }

  fetch(path, init) {
    return fetch(new URL(path, this.url), init);
  }

  /** Makes an idle object hibernate now: its memory goes and its sockets stay. */
  evict(className, name) {
    return this.miniflare.unsafeEvictDurableObject(NAME, className, { name, webSockets: "hibernate" });
  }

  /** What is on disk: `{keys, alarm}` for each object of this class that has stored anything at all. */
  stored(className) {
    return storedObjects(join(this.#storage, "do", `${NAME}-${className}`));
  }

  /** The structured log lines of one kind, parsed. */
  logged(event) {
    const lines = this.logs
      .filter(({ message }) => message.startsWith("{"))
      .map(({ message }) => JSON.parse(message));
    return lines.filter((line) => line.event === event);
  }
}

/**
 * Starts a server with storage of its own on a free loopback port. Call `stop` when done.
 * WORKER_LOGS=1 in the environment prints what the Worker logs.
 *
 * - `vars`: overrides for wrangler.toml's variables
 * - `limits`: overrides for its rate limits, by name
 * - `port`: a fixed port
 * - `panics`: run the build with the `test-panic` feature
 * - `wrapper`: the file of a module to run in place of worker/entry.js, which it can import as "./entry.js";
 *   or a list of that file and those that it imports
 * - `checkout`: the folder of another built checkout, such as an earlier release's
 * - `config`: the wrangler.toml of an already bundled Worker, to run in place of the checkout's
 */
export async function startServer(options = {}) {
  const server = new Server(options);
  await server.start();
  return server;
}
