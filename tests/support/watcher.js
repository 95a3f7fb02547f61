// A scripted watcher behind a room's relay. A batch's messages are heard one by one, so `next` and `all` find them.

import { VERSION } from "./player.js";
import { Socket } from "./socket.js";

const PING_EVERY_MS = 20_000;

export class Watcher extends Socket {
  /** The latest `room`, `match`, `result` and `crowd` messages. */
  room;
  match;
  result;
  crowd;
  /** The tick that the match has reached. */
  tick;
  /** Updates that did not start from the tick before them. There should be none. */
  gaps = 0;
  batches = 0;
  #remembers;

  /** Connects, and waits for the room's view. With `remembers: false` it keeps no messages, as in a crowd. */
  static async join(server, code, options) {
    const watcher = await new Watcher(server, code, options).opened;
    watcher.send({ type: "hello", version: VERSION });
    await watcher.next("room");
    return watcher;
  }

  constructor(server, code, { remembers = true } = {}) {
    super(`${server.url}/api/rooms/${code}/watch`, { headers: server.headers });
    this.#remembers = remembers;
    this.on("message", (message) => message.type === "batch" && this.#unpack(this.heard.pop()));
    const heartbeat = setInterval(() => this.send("ping"), PING_EVERY_MS).unref();
    this.ws.on("close", () => clearInterval(heartbeat));
  }

  cheer(seat, emote = "love") {
    this.send({ type: "emote", emote, seat });
  }

  #unpack({ messages }) {
    this.batches++;
    for (const [, message] of messages) {
      if (this.#remembers || message.type === "room") this.heard.push(message);
      if (["room", "match", "result", "crowd"].includes(message.type)) this[message.type] = message;
      if (message.type === "match") this.tick = message.world.tick;
      if (message.type !== "tick") continue;
      if ((message.f ?? message.t - 1) !== this.tick) this.gaps++;
      this.tick = message.t;
    }
  }
}
