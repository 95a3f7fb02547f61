// The baseline, run in place of worker/entry.js: a Durable Object with no game in it. It takes the same
// inputs, sets an alarm and saves as much as a room does each second, and sends 100 bytes a tick to its sockets.

import { DurableObject } from "cloudflare:workers";

const SAVE = "x".repeat(5000);
const UNCONFIRMED = { allowUnconfirmed: true };

export class Room extends DurableObject {
  #sockets = [];
  #tick = 0;
  #zero = 0;
  #leaseUntil = 0;

  fetch() {
    const [client, server] = Object.values(new WebSocketPair());
    this.ctx.acceptWebSocket(server);
    if (this.#sockets.push(server) === 6) {
      this.#zero = Date.now();
      this.alarm();
      this.#loop();
    }
    return new Response(null, { status: 101, webSocket: client });
  }

  webSocketMessage() {}

  webSocketClose() {
    this.#sockets = [];
  }

  alarm() {
    if (this.#sockets.length === 0) return;
    this.#leaseUntil = Date.now() + 5000;
    this.ctx.storage.put("room", `${this.#tick}${SAVE}`, UNCONFIRMED);
    this.ctx.storage.setAlarm(Date.now() + 1000, UNCONFIRMED);
  }

  #loop() {
    const due = () => this.#zero + Math.floor(((this.#tick + 1) * 1000) / 30);
    while (due() <= Date.now()) {
      const text = `{"t":${++this.#tick}}`.padEnd(100);
      for (const socket of this.#sockets) socket.send(text);
    }
    if (Date.now() < this.#leaseUntil) setTimeout(() => this.#loop(), due() - Date.now());
  }
}

export class Lobby extends DurableObject {}

export default {
  fetch: (request, env) => env.ROOM.getByName(new URL(request.url).pathname).fetch(request),
};
