// Rooms of scripted players on real sockets, for the game and for the bare baseline.
// One socket of each room reads its messages; the rest only receive, so that the load generator stays light.
// That one takes every tick, where a page asks to be spared the lulls, so its gaps are like the baseline's.

import { once } from "node:events";
import WebSocket from "ws";
import { asPage, createRoom, roomSocket, VERSION } from "../support/player.js";
import { seededRandom } from "../support/random.js";
import { followStrides } from "../support/strides.js";
import { until } from "../support/until.js";
import { cellIndex, Script } from "./script.js";

export const PARTY_OF_EIGHT = { people: 8, settings: { rules: "party" } };

const TICKS_PER_INPUT = 6;
/** As in game/client: an `ack` every five seconds, sooner from one who has sent nothing, and soonest from a walker. */
const [ACK_TICKS, QUIET_ACK_TICKS, WALKING_ACK_TICKS] = [150, 30, 12];
const UNITS = 200;

class Table {
  sockets = [];
  /** Since `reset`: the ms between one tick and the next, as they arrive. */
  gaps = [];
  inputs = 0;
  #lastTickAt;
  /** For each socket: the tick of its last `ack` and of its last message, and what it holds. */
  #lines = [];

  /** Each table says that it has an address of its own, as real groups do, since rates are limited by address. */
  constructor(seed) {
    this.headers = { "CF-Connecting-IP": `2001:db8:${seed}::1` };
  }

  async connect(url, count, onMessage) {
    for (let index = 0; index < count; index++) {
      const socket = new WebSocket(url.replace(/^http/, "ws"), {
        headers: this.headers,
        perMessageDeflate: false,
        skipUTF8Validation: true,
      });
      socket.on("error", () => socket.terminate());
      if (index === 0) socket.on("message", onMessage);
      await once(socket, "open");
      this.sockets.push(socket);
    }
    this.startLines();
  }

  /** The acknowledgements are staggered, as those of real pages are. */
  startLines() {
    this.#lines = this.sockets.map((_, index) => ({ ackedAt: -18 * index, spokeAt: 0, hold: null, seq: 0 }));
  }

  send(index, message) {
    this.sockets[index].send(JSON.stringify(message));
  }

  input(index, tick, hold, press) {
    Object.assign(this.#lines[index], { spokeAt: tick, hold });
    this.inputs++;
    this.send(index, {
      type: "input",
      seq: ++this.#lines[index].seq,
      tick: tick + 2,
      hold,
      press,
      ack: tick,
    });
  }

  onTick(tick) {
    const now = performance.now();
    if (this.#lastTickAt && tick > 1) this.gaps.push(now - this.#lastTickAt);
    this.#lastTickAt = now;
    this.#lines.forEach((line, index) => {
      const mayBeQuietFor = line.hold ? WALKING_ACK_TICKS : QUIET_ACK_TICKS;
      if (tick < Math.min(line.ackedAt + ACK_TICKS, line.spokeAt + mayBeQuietFor)) return;
      line.ackedAt = line.spokeAt = tick;
      this.send(index, { type: "ack", tick, at: now });
    });
  }

  reset() {
    this.gaps = [];
  }

  close() {
    for (const socket of this.sockets) socket.terminate();
  }
}

export class BareTable extends Table {
  tick = 0;

  static async open(server, seed) {
    const table = new BareTable(seed);
    await table.connect(roomSocket(server, `bare-${seed}`), 6, (data) => {
      table.tick = JSON.parse(data).t;
      table.onTick(table.tick);
      table.input(table.tick % TICKS_PER_INPUT, table.tick, "left");
    });
    return table;
  }

  get isPlaying() {
    return this.tick > 90;
  }
}

export class GameTable extends Table {
  /** While all were alive, after the countdown: one player's download, and what everyone did. */
  played = { ticks: 0, bytes: 0, inputs: 0, laid: 0, picked: 0 };
  results = [];
  room;
  world;
  #players = [];
  #strides;

  /** If it `waits`, the caller fills the room and calls `start`. `settings` are those of a `configure`. */
  static async open(server, seed, { people = 6, waits = false, settings } = {}) {
    const table = new GameTable(seed);
    table.code = await createRoom(server, {}, table.headers);
    await table.connect(roomSocket(server, table.code), people, (data) => table.#hear(data));
    // Drawn beforehand, since hashing in the middle of a run would slow the players down.
    const rolls = Array.from({ length: 997 }, seededRandom(seed));
    let drawn = 0;
    const random = () => rolls[drawn++ % rolls.length];
    for (let index = 0; index < people; index++) {
      table.#players.push({ script: new Script(random), hold: null, credit: 0 });
      table.send(index, {
        type: "hello",
        version: VERSION,
        name: `P${index}`,
        ...asPage(`P${index}`),
        sparse: index > 0,
        character: index % 2 ? "pirate" : "baobao",
      });
      await until(() => table.room?.members.length > index, "a seat");
      if (index === 0 && settings) table.send(0, { type: "configure", ...settings });
    }
    if (!waits) table.start();
    return table;
  }

  start() {
    this.send(0, { type: "start" });
  }

  get isPlaying() {
    return this.world?.tick > 90 || this.results.length > 0;
  }

  #hear(data) {
    const message = JSON.parse(data);
    if (message.type === "room") this.room = message;
    if (message.type === "match") {
      this.world = { ...message.world, blocks: [...message.world.board.blocks] };
      for (const player of this.#players) player.hold = null;
      this.#strides = followStrides();
      this.startLines();
    }
    if (message.type === "result") {
      this.results.push({ ...message, ticks: this.world.tick });
      if (!this.playsOnce) this.start();
    }
    const inputs = this.inputs;
    if (message.type === "tick") {
      this.#apply(message);
      this.onTick(message.t);
      if (message.t >= 90) this.#play();
    }
    if (this.world?.tick > 90 && this.world.players.every(({ life }) => life === "free" || life.trapped)) {
      this.played.bytes += data.length;
      this.played.ticks += message.type === "tick";
      this.played.inputs += this.inputs - inputs;
      for (const { kind } of message.e ?? []) if (kind in this.played) this.played[kind]++;
    }
  }

  #apply({ t, m = [], p = [], b = [], x = [], w = [], c = [], r = [], n = [] }) {
    const { world } = this;
    world.tick = t;
    for (const [seat, dx, dy] of this.#strides(m)) {
      world.players[seat].at[0] += dx;
      world.players[seat].at[1] += dy;
    }
    for (const patch of p) Object.assign(world.players[patch.seat], patch);
    world.bubbles = world.bubbles.filter(
      ({ id }) => !x.includes(id) && !b.some(([changed]) => changed === id),
    );
    for (const [id, owner, bx, by, power] of b)
      world.bubbles.push({ id, owner, x: Math.floor(bx / UNITS), y: Math.floor(by / UNITS), power });
    world.water = world.water.filter(({ until }) => until > t);
    for (const [wx, wy, reach, , until] of w) world.water.push({ x: wx, y: wy, reach, until });
    for (const [cx, cy, block] of c) world.blocks[cellIndex([cx, cy])] = block;
    if (r.length + n.length > 0)
      world.items = [
        ...world.items.filter(({ cell }) => !r.some((gone) => cellIndex(gone) === cellIndex(cell))),
        ...n,
      ];
  }

  #play() {
    const { tick, blocks, players, bubbles, water } = this.world;
    const items = this.world.items.map(({ cell }) => cellIndex(cell));
    const blasts = [...bubbles, ...water];
    // The last few hold their fire, so that a match runs its full time.
    const mayLay = players.filter(({ life }) => life === "free").length > 3;
    this.#players.forEach((player, seat) => {
      const { at, stats, life } = players[seat];
      const canLay = bubbles.filter(({ owner }) => owner === seat).length < stats.bubbles;
      const me = { x: at[0] / UNITS, y: at[1] / UNITS, power: stats.power, canLay };
      let { hold, press } = life === "free" ? player.script.keys({ blocks, items, blasts, me }, mayLay) : {};

      // People fidget, even when dead. This keeps each at five inputs a second.
      player.credit += 1 / TICKS_PER_INPUT;
      if (player.credit >= 2 && !(life === "free" && player.script.inDanger))
        hold = player.hold ? null : "down";
      hold ??= null;
      if (hold === player.hold && !press) return;
      player.hold = hold;
      player.credit--;
      this.input(seat, tick, hold, press);
    });
  }
}

/** Opens tables until there are `count`, and waits until all are past their countdown. */
export async function fill(tables, Kind, server, count, kind) {
  const seeds = Array.from({ length: count - tables.length }, (_, index) => tables.length + index + 1);
  tables.push(...(await Promise.all(seeds.map((seed) => Kind.open(server, seed, kind)))));
  await until(() => tables.every((table) => table.isPlaying), "the countdowns");
}
