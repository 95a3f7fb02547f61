// Rooms of players on real sockets, for the game and for the baseline. Every socket takes every tick, so that both
// make the same number of sends. Only the first of a room parses them, which keeps the load generator light.

import { once } from "node:events";
import WebSocket from "ws";
import { createRoom, roomSocket } from "../support/player.js";
import { until } from "../support/until.js";
import { COUNTDOWN_TICKS, hello, Players, ScriptedPlayers } from "./players.js";

export class Room {
  sockets = [];
  members = [];
  /** How many ticks each finished match had. */
  finished = [];
  /** Since `reset`: the ms between one tick and the next, and the messages each way. */
  meter;
  #lastTickAt;

  /** Each room says that it has an address of its own, as real groups do, since rates are limited by address. */
  constructor(seed) {
    this.headers = { "CF-Connecting-IP": `2001:db8:${seed}::1` };
    this.reset();
  }

  reset() {
    this.meter = { gaps: [], sends: 0, bytes: 0, inputs: 0 };
  }

  async connect(url) {
    const options = { headers: this.headers, perMessageDeflate: false, skipUTF8Validation: true };
    const socket = new WebSocket(url.replace(/^http/, "ws"), options);
    socket.on("error", () => socket.terminate());
    socket.on("message", (data) => {
      this.meter.sends++;
      this.meter.bytes += data.length;
      if (socket === this.sockets[0]) this.#hear(JSON.parse(data));
    });
    this.sockets.push(socket);
    await once(socket, "open");
  }

  send = (index, message) => {
    this.meter.inputs++;
    this.sockets[index].send(JSON.stringify(message));
  };

  #hear(message) {
    if (message.type === "room") this.members = message.members;
    if (message.type === "result") this.finished.push(this.players.tick);
    if (message.type === "result" && this.playsOn) this.send(0, { type: "start" });
    if (message.type === "tick") {
      if (message.t > 1) this.meter.gaps.push(performance.now() - this.#lastTickAt);
      this.#lastTickAt = performance.now();
    }
    this.players.hear(message);
  }

  close() {
    for (const socket of this.sockets) socket.terminate();
  }
}

export async function openBaseline(server, seed) {
  const room = new Room(seed);
  room.players = new Players(6, room.send);
  for (let index = 0; index < 6; index++) await room.connect(roomSocket(server, `baseline-${seed}`));
  return room;
}

/** A waiting party room of scripted `people`. The `settings` are those of a `configure`. */
export async function openGame(server, seed, { people = 6, ...settings } = {}) {
  const room = new Room(seed);
  room.code = await createRoom(server, { rules: "party" }, room.headers);
  room.players = new ScriptedPlayers(people, room.send, seed);
  for (let index = 0; index < people; index++) {
    await room.connect(roomSocket(server, room.code));
    room.send(index, hello(index));
    await until(() => room.members.length > index, "a seat");
  }
  room.send(0, { type: "configure", bots: 0, ...settings });
  return room;
}

/** A way to open rooms that play match after match. */
export const playing = (settings) => async (server, seed) => {
  const room = Object.assign(await openGame(server, seed, settings), { playsOn: true });
  room.send(0, { type: "start" });
  return room;
};

/** Opens rooms until there are `count`, and waits until all are past their countdown. */
export async function fill(use, rooms, count, open, server) {
  const seeds = Array.from({ length: count - rooms.length }, (_, index) => rooms.length + index + 1);
  rooms.push(...(await Promise.all(seeds.map((seed) => use(open(server, seed))))));
  const hasBegun = ({ players, finished }) => players.tick > COUNTDOWN_TICKS || finished.length > 0;
  await until(() => rooms.every(hasBegun), "the countdowns");
  return rooms;
}
