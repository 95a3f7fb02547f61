// A scripted player. It speaks the protocol and follows the room and the match, and does only what a test tells it.

import assert from "node:assert/strict";
import { Socket } from "./socket.js";
import { followStrides } from "./strides.js";
import { until } from "./until.js";

export const VERSION = 2;

/** 120 of the longest emoji. */
export const LARGEST_CHAT = { type: "chat", text: "👩🏽‍❤️‍💋‍👨🏿".repeat(120) };

const ACK_EVERY_TICKS = 30;
const PING_EVERY_MS = 20_000;

/** Creates a room, and gives its code. */
export async function createRoom(server, settings = {}, headers = {}) {
  const body = JSON.stringify(settings);
  const response = await server.fetch("/api/rooms", { method: "POST", body, headers });
  assert.equal(response.status, 201);
  return (await response.json()).code;
}

export async function listRooms(server) {
  return (await (await server.fetch("/api/rooms")).json()).rooms;
}

export const roomSocket = (server, code) => `${server.url}/api/rooms/${code}/socket`;

/** What the page adds to its `hello`, in a browser that goes by this name. */
export const asPage = (browser) => ({
  quickStop: true,
  browser: Buffer.from(browser).toString("base64url").padEnd(16, "_"),
});

export class Player extends Socket {
  /** The latest `welcome`, `room`, `match` and `result` messages. The match's players and tick are kept up to date. */
  welcome;
  room;
  match;
  result;
  /** Everything that has happened in the matches, in order. */
  events = [];
  /** Set to false to play a client that has stopped reading. */
  acknowledges = true;
  #hello;
  #seq = 0;
  #stamp = 0;
  #strides;
  #actedSeq = 0;

  /** Connects and says hello, without waiting for the answer. `hello` adds to that message, or overrides it. */
  static async knock(server, code, name, hello = {}, socketOptions = {}) {
    const player = new Player(server, code, name, socketOptions);
    player.#hello = hello;
    await player.opened;
    player.send({ type: "hello", version: VERSION, name, ...hello });
    return player;
  }

  /** The same, and waits until the room has let the player in. */
  static async join(...args) {
    const player = await Player.knock(...args);
    await player.next("room");
    return player;
  }

  /** Joins as the page does. */
  static visit(server, code, name) {
    return Player.join(server, code, name, asPage(name));
  }

  constructor(server, code, name, socketOptions) {
    super(roomSocket(server, code), { headers: server.headers, ...socketOptions });
    Object.assign(this, { server, code, name });
    this.on("message", (message) => this.#follow(message));
    const heartbeat = setInterval(() => this.send("ping"), PING_EVERY_MS).unref();
    this.ws.on("close", () => clearInterval(heartbeat));
  }

  /** A new connection to the same seat, as after a reload. */
  rejoin() {
    const playing = this.match?.number === this.result?.number ? undefined : this.match?.number;
    return Player.join(this.server, this.code, this.name, {
      ...this.#hello,
      token: this.welcome.token,
      playing,
    });
  }

  get id() {
    return this.welcome.you;
  }

  /** This player as the room lists them. */
  get member() {
    return this.memberOf(this);
  }

  /** Another player, as this one sees them listed. */
  memberOf({ id }) {
    return this.room.members.find((member) => member.id === id);
  }

  /** This player on the board. */
  get body() {
    return this.bodyOf(this);
  }

  /** Another player on the board, as this one sees them. */
  bodyOf({ id }) {
    return this.#bodyAt(this.match.roster.find(({ member }) => member === id).seat);
  }

  get tick() {
    return this.match?.world.tick;
  }

  /** Holds a direction, or none, and perhaps presses "bubble" or "item". */
  input(hold, press) {
    this.send({ type: "input", seq: ++this.#seq, tick: this.tick + 1, hold, press });
  }

  /** Waits until every input so far has acted. */
  inputsAct() {
    return until(() => this.#actedSeq === this.#seq, "the inputs to act");
  }

  /** Waits until the match has gone on by so many ticks. */
  async ticksPass(count) {
    await until(() => this.match, "a match");
    const goal = this.tick + count;
    await until(() => this.tick >= goal, `tick ${goal}`);
  }

  /** Waits until the room has had an acknowledgement of all that it had sent. Skipped time can outrun the usual ones. */
  async catchUp() {
    for (let trip = 0; trip < 2; trip++) {
      const at = --this.#stamp;
      this.send({ type: "ack", tick: this.tick, at });
      await until(() => this.all("clock").some((clock) => clock.at === at), "the room's clock");
    }
  }

  /** Waits out the countdown. */
  go() {
    return until(() => this.match && this.tick > this.match.world.startsAt, "the end of the countdown");
  }

  #bodyAt(seat) {
    return this.match.world.players.find((player) => player.seat === seat);
  }

  #follow(message) {
    if (["welcome", "room", "result"].includes(message.type)) this[message.type] = message;
    if (message.type === "match") [this.match, this.#strides] = [structuredClone(message), followStrides()];
    if (message.type !== "tick") return;
    const { t: tick, m: moves = [], p: patches = [], e: events = [], i: acted = [] } = message;
    this.match.world.tick = tick;
    const made = this.#strides(moves);
    // Tests read what was heard, and should find every move there.
    if (made.length > 0) message.m = made;
    for (const [seat, dx, dy] of made) {
      const body = this.#bodyAt(seat);
      body.at = [body.at[0] + dx, body.at[1] + dy];
    }
    for (const patch of patches) Object.assign(this.#bodyAt(patch.seat), patch);
    this.events.push(...events);
    for (const [seat, seq] of acted) if (this.welcome && seat === this.member.seat) this.#actedSeq = seq;
    if (this.acknowledges && tick % ACK_EVERY_TICKS === 0)
      this.send({ type: "ack", tick, at: performance.now() });
  }
}

/** A new room with these players in it. The first is the host, and applies `settings`. */
export async function gather(server, names, settings, enter = Player.join) {
  const code = await createRoom(server);
  const players = [];
  for (const name of names) players.push(await enter(server, code, name));
  if (settings) {
    players[0].skipHeard();
    players[0].send({ type: "configure", ...settings });
  }
  const applied = ({ room }) =>
    Object.entries(settings ?? {}).every(([key, value]) =>
      key === "map" ? room.settings.map.kind === value.kind : room.settings[key] === value,
    );
  const settled = (player) => player.room.members.length === names.length && applied(player);
  await until(() => players.every(settled), "everyone to see the room set up");
  return players;
}

/** The same, with a match begun. With no bots, as by default, it lasts its full three minutes if left alone. */
export async function startMatch(server, names = ["Ann", "Bo"], settings = { bots: 0 }, enter = Player.join) {
  const players = await gather(server, names, settings, enter);
  players[0].send({ type: "start" });
  await Promise.all(players.map((player) => player.next("match")));
  return players;
}

/** A socket on the lobby, after its hello. */
export async function watchLobby(server, name) {
  const socket = await new Socket(`${server.url}/api/lobby/socket`, { headers: server.headers }).opened;
  socket.send({ type: "hello", version: VERSION, name });
  return socket;
}
