// The baseline, run in place of worker/entry.js: a Durable Object with no game in it, which asks of the runtime what a
// room does. It sends each tick to six sockets, answers each `ack`, saves each second and sets an alarm every 30 s.

import { DurableObject } from "cloudflare:workers";

const [TICK_BYTES, SAVE_BYTES, ALARM_MS] = [72, 11_000, 30_000];
/** As in game/room, the ticks of all rooms fall on shared beats, four to a tick. */
const BEAT_MS = 1000 / 120;
const UNCONFIRMED = { allowUnconfirmed: true };

export class Room extends DurableObject {
  #sockets = [];
  #tick = 0;
  #firstBeat = 0;
  /** And as there, rooms that start together do not write together. */
  #shift = Math.floor(Math.random() * 30);

  fetch() {
    const [client, server] = Object.values(new WebSocketPair());
    this.ctx.acceptWebSocket(server);
    if (this.#sockets.push(server) === 6) {
      this.#firstBeat = Math.floor(Date.now() / BEAT_MS);
      this.ctx.storage.setAlarm(Date.now() + Math.random() * ALARM_MS, UNCONFIRMED);
      this.#loop();
    }
    return new Response(null, { status: 101, webSocket: client });
  }

  webSocketMessage(socket, text) {
    if (text.startsWith('{"type":"ack"')) socket.send('{"type":"clock","at":12345.678,"tick":123.45}');
  }

  alarm() {
    this.ctx.storage.setAlarm(Date.now() + ALARM_MS, UNCONFIRMED);
  }

  webSocketClose() {
    this.#sockets = [];
  }

  #loop() {
    const due = () => Math.floor((this.#firstBeat + 4 * (this.#tick + 1)) * BEAT_MS);
    while (due() <= Date.now()) {
      const text = `{"type":"tick","t":${++this.#tick}}`.padEnd(TICK_BYTES);
      for (const socket of this.#sockets) socket.send(text);
      if (this.#tick % 30 === this.#shift) this.ctx.storage.put("room", text.padEnd(SAVE_BYTES), UNCONFIRMED);
    }
    if (this.#sockets.length > 0) setTimeout(() => this.#loop(), due() - Date.now());
  }
}

export class Lobby extends DurableObject {}
export class Site extends DurableObject {}
export class Player extends DurableObject {}
export class Club extends DurableObject {}
export class Cup extends DurableObject {}

export default {
  fetch: (request, env) => env.ROOM.getByName(new URL(request.url).pathname).fetch(request),
};
