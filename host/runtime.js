// Keeps workerd running on the data folder, and holds it still for whoever needs the files. One thing happens at a time.

import { rmSync, writeFileSync } from "node:fs";
import { inDist } from "../scripts/lib/paths.js";
import { Problem } from "../scripts/lib/report.js";
import { CONFIG, OBJECTS } from "./data/folder.js";
import { CAN_PAUSE, startWorkerd } from "./workerd.js";

/** @import { Config } from "./game.js" */
/** @import { Settings } from "./settings.js" */
/** @typedef {{address: string, port: number, front: Settings["front"]}} Listening */

/** A workerd that ends sooner than this after its start would only end again. */
const SHORTEST_LIFE_MS = 5000;

/** The game's own configuration, with host/worker before it. @param {Config} config @param {Listening["front"]} front */
function forWorkerd({ observability: _, ...config }, front) {
  /** @type {Settings} */
  const HOST = {
    front,
    routes: config.assets.run_worker_first,
    limits: config.ratelimits.map(({ name }) => name),
  };
  return {
    ...config,
    main: inDist("worker/host.js"),
    assets: { ...config.assets, run_worker_first: true },
    vars: { ...config.vars, HOST },
  };
}

export class Runtime {
  /** @type {Awaited<ReturnType<typeof startWorkerd>> | undefined} */
  #workerd;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {(error: unknown) => void} */
  #fail = () => {};
  #config;
  #listening;

  /** Rejects once workerd is gone for good. @type {Promise<never>} */
  failed = new Promise((_, reject) => {
    this.#fail = reject;
  });

  /** @param {Config} config @param {Listening} listening */
  constructor(config, listening) {
    this.#config = config;
    this.#listening = listening;
    this.failed.catch(() => {});
  }

  get isRunning() {
    return this.#workerd !== undefined;
  }

  openFiles() {
    return new Set(this.#workerd?.openFiles());
  }

  start() {
    return this.#inTurn(() => this.#start());
  }

  stop() {
    return this.#inTurn(() => this.#stop());
  }

  /** No file changes during the work, and where workerd can be paused no socket closes. @template T @param {() => T} work */
  whilePaused(work) {
    if (!CAN_PAUSE) return this.whileStopped(work);
    return this.#inTurn(async () => (this.#workerd ? this.#workerd.whilePaused(work) : work()));
  }

  /** @template T @param {() => T} work */
  whileStopped(work) {
    return this.#inTurn(async () => {
      const wasRunning = this.isRunning;
      await this.#stop();
      try {
        return work();
      } finally {
        if (wasRunning) await this.#start().catch(this.#fail);
      }
    });
  }

  /** @template T @param {() => Promise<T>} step */
  #inTurn(step) {
    const done = this.#queue.then(step);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #start() {
    const { front, ...socket } = this.#listening;
    // It may hold the operator's token, and is needed only until workerd has read it.
    writeFileSync(CONFIG, JSON.stringify(forWorkerd(this.#config, front)), { mode: 0o600 });
    const workerd = await startWorkerd({ config: CONFIG, data: OBJECTS, ...socket }).finally(() =>
      rmSync(CONFIG),
    );
    this.#workerd = workerd;
    const started = performance.now();
    const revive = async (/** @type {string} */ how) => {
      if (this.#workerd !== workerd) return;
      this.#workerd = undefined;
      if (performance.now() - started < SHORTEST_LIFE_MS)
        throw new Problem(`The runtime, workerd, ended (${how}) right after its start.`);
      console.error(`The runtime, workerd, ended (${how}). Starting it again.`);
      await this.#start();
    };
    workerd.ended.then((how) => this.#inTurn(() => revive(how))).catch(this.#fail);
  }

  async #stop() {
    const workerd = this.#workerd;
    this.#workerd = undefined;
    await workerd?.stop();
  }
}
