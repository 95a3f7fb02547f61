// A short match of two in a private room. docs/makers/protocol.md has the messages.

import { once } from "node:events";
import { RoomRefusal } from "./diagnosis.js";
import { PROTOCOL } from "./site.js";

/** @import { Site } from "./site.js" */
/** @import { Socket } from "./socket.js" */
/** @typedef {{socket: Socket, id: number, token: string}} Member */

const PINGS = 10;
const ACK_EVERY_TICKS = 30;
/** A bubble's fuse, several times over. */
const TRAPPED_WITHIN_TICKS = 300;
/** For the room to see a player off. */
const GOODBYE_MS = 3000;

/** Its methods are the steps of the match, in order. Call `leave` however it ends. */
export class Match {
  /** When each tick reached the host. @type {number[]} */
  arrivals = [];
  /** Whether the room's summary over HTTP showed who had joined. @type {boolean | undefined} */
  isSummaryFresh;
  #site;
  #path = "";
  /** Every socket that was opened. @type {Socket[]} */
  #sockets = [];
  /** The host and the guest. @type {Member[]} */
  #members = [];
  #startsAt = 0;

  /** @param {Site} site */
  constructor(site) {
    this.#site = site;
  }

  async open() {
    (await this.#site.connect("/api/lobby/socket")).ws.close();
    this.#path = `/api/rooms/${encodeURIComponent(await this.#site.createRoom())}`;
    this.#members.push(await this.#join({ name: "Check 1" }));
    const before = await this.#site.require(this.#path);
    this.#members.push(await this.#join({ name: "Check 2" }));
    this.isSummaryFresh = (await this.#site.require(this.#path)).body !== before.body;
  }

  /** The round trips, in milliseconds. */
  async ping() {
    const { socket } = this.#members[0];
    await this.#next(socket, "room", ({ members }) => members.length === 2);
    const trips = [];
    while (trips.length < PINGS) {
      const sent = performance.now();
      socket.send("ping");
      const signal = AbortSignal.timeout(this.#site.patience);
      while ((await once(socket, "message", { signal }))[0].text !== "pong");
      trips.push(performance.now() - sent);
    }
    return trips;
  }

  async start() {
    const [host, guest] = this.#members;
    host.socket.on("message", ({ type }) => type === "tick" && this.arrivals.push(performance.now()));
    host.socket.send({ type: "configure", bots: 0 });
    host.socket.send({ type: "start" });
    this.#startsAt = (await this.#next(host.socket, "match")).world.startsAt;
    await this.#next(guest.socket, "tick");
  }

  /** Cuts the guest's line, and gives the milliseconds until they are back in the match. */
  async reconnect() {
    const { socket, token } = this.#members[1];
    socket.drop();
    const dropped = performance.now();
    const guest = await this.#join({ name: "Check 2", token });
    this.#members[1] = guest;
    await this.#next(guest.socket, "match");
    return performance.now() - dropped;
  }

  /** The guest is trapped in their own bubble, and gives up. */
  async play() {
    const [host, guest] = this.#members;
    await this.#tickWhere(guest.socket, ({ t }) => t > this.#startsAt);
    guest.socket.send({ type: "input", seq: 1, tick: 0, hold: null, press: "bubble" });
    const deadline = guest.socket.all("tick").at(-1).t + TRAPPED_WITHIN_TICKS;
    await this.#tickWhere(host.socket, ({ t, e = [] }) => {
      if (t > deadline) throw new Error("a player's key had no effect");
      return e.some((/** @type {{kind: string}} */ { kind }) => kind === "trapped");
    });
    guest.socket.send({ type: "leave" });
    await this.#next(host.socket, "result");
  }

  /** Empties the room. A guest who could not come back is removed, or their seat would be held. */
  async leave() {
    const [host, guest] = this.#members;
    if (guest?.socket.closure && guest.socket.closure.code !== 1000)
      host.socket.send({ type: "remove", member: guest.id });
    await Promise.all(
      this.#sockets.map(async (socket) => {
        socket.send({ type: "leave" });
        await socket.closed(GOODBYE_MS).catch(() => socket.drop());
      }),
    );
  }

  /** @param {{name: string, token?: string}} hello @returns {Promise<Member>} */
  async #join(hello) {
    const socket = await this.#site.connect(`${this.#path}/socket`);
    this.#sockets.push(socket);
    socket.on("message", ({ type, t }) => {
      if (type === "tick" && t % ACK_EVERY_TICKS === 0) socket.send({ type: "ack", tick: t });
    });
    socket.send({ type: "hello", version: PROTOCOL, ...hello });
    const { you, token } = await this.#next(socket, "welcome");
    return { socket, id: you, token };
  }

  /** However slowly the match runs, as long as it runs. @param {Socket} socket @param {(tick: any) => boolean} test */
  async #tickWhere(socket, test) {
    while (!test(await this.#next(socket, "tick")));
  }

  /** If it does not come, the room's own reason is the error. @param {Socket} socket @param {string} type @param {(message: any) => boolean} [test] */
  async #next(socket, type, test) {
    try {
      return await socket.next(type, test, this.#site.patience);
    } catch (error) {
      const [refusal] = socket.all("error");
      throw refusal ? new RoomRefusal(refusal.code) : error;
    }
  }
}
