// Kills the server, and tells a failure that a kill caused from one that is the game's fault.

import { setTimeout as sleep } from "node:timers/promises";

export class Crashes {
  /** When each kill came. */
  times = [];
  isDown = false;
  #restarted;

  constructor(server) {
    this.server = server;
  }

  async kill(downMs) {
    this.times.push(performance.now());
    this.isDown = true;
    this.#restarted = this.server
      .kill()
      .then(() => sleep(downMs))
      .then(() => this.server.start());
    await this.#restarted;
    this.isDown = false;
  }

  between(from, to = Infinity) {
    return this.times.some((time) => time >= from && time <= to);
  }

  /** Runs `action` once the server is up. If it fails and a kill came meanwhile, it is run again. */
  async retrying(action) {
    for (;;) {
      await this.#restarted;
      const from = performance.now();
      try {
        return await action();
      } catch (error) {
        if (!this.between(from)) throw error;
      }
    }
  }
}
