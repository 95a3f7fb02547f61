// What the players of one room send, over any transport. All of them follow the messages of the first.

import { asPage, VERSION } from "../support/player.js";
import { seededRandom } from "../support/random.js";
import { followStrides } from "../support/strides.js";
import { cellIndex, Script } from "./script.js";

const TICKS_PER_INPUT = 6;
/** As in game/client: an `ack` every five seconds, sooner from one who has sent nothing, and soonest from a walker. */
const [ACK_TICKS, QUIET_ACK_TICKS, WALKING_ACK_TICKS] = [150, 30, 12];
const UNITS = 200;
export const COUNTDOWN_TICKS = 90;

export const hello = (index) => ({
  type: "hello",
  version: VERSION,
  name: `P${index}`,
  ...asPage(`P${index}`),
  record: true,
});

/** They acknowledge as pages do, and each sends five inputs a second. */
export class Players {
  tick = 0;

  /** `send(index, message)` sends for one of them. */
  constructor(count, send) {
    Object.assign(this, { count, send });
    this.reset();
  }

  /** The acknowledgements are staggered, as those of real pages are. */
  reset() {
    const client = (_, index) => ({ ackedAt: -18 * index, spokeAt: 0, hold: null, seq: 0, credit: 0 });
    this.clients = Array.from({ length: this.count }, client);
  }

  hear({ type, t: tick }) {
    if (type !== "tick") return;
    this.tick = tick;
    this.clients.forEach((client, index) => {
      const mayBeQuietFor = client.hold ? WALKING_ACK_TICKS : QUIET_ACK_TICKS;
      if (tick < Math.min(client.ackedAt + ACK_TICKS, client.spokeAt + mayBeQuietFor)) return;
      client.ackedAt = client.spokeAt = tick;
      this.send(index, { type: "ack", tick, at: (tick * 1000) / 30 });
    });
    if (tick >= COUNTDOWN_TICKS) this.play();
  }

  play() {
    this.input(this.tick % TICKS_PER_INPUT, "left");
  }

  input(index, hold, press) {
    const client = Object.assign(this.clients[index], { spokeAt: this.tick, hold });
    this.send(index, { type: "input", seq: ++client.seq, tick: this.tick + 2, hold, press, ack: this.tick });
  }
}

/** The same, and they really play. */
export class ScriptedPlayers extends Players {
  world;
  #scripts;
  #strides;

  constructor(count, send, seed) {
    super(count, send);
    // Drawn beforehand, since hashing in the middle of a run would slow the players down.
    const rolls = Array.from({ length: 997 }, seededRandom(seed));
    let drawn = 0;
    this.#scripts = this.clients.map(() => new Script(() => rolls[drawn++ % rolls.length]));
  }

  hear(message) {
    if (message.type === "match") {
      this.world = { ...message.world, blocks: [...message.world.board.blocks] };
      this.#strides = followStrides();
      this.reset();
    }
    if (message.type === "tick") this.#apply(message);
    super.hear(message);
  }

  #apply({ t, m = [], p = [], b = [], x = [], w = [], c = [], r = [], n = [] }) {
    const { world } = this;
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

  play() {
    const { blocks, players, bubbles, water } = this.world;
    const items = this.world.items.map(({ cell }) => cellIndex(cell));
    const blasts = [...bubbles, ...water];
    // The last few hold their fire, so that a match runs its full time.
    const mayLay = players.filter(({ life }) => life === "free").length > 3;
    this.clients.forEach((client, seat) => {
      const { at, stats, life } = players[seat];
      const canLay = bubbles.filter(({ owner }) => owner === seat).length < stats.bubbles;
      const me = { x: at[0] / UNITS, y: at[1] / UNITS, power: stats.power, canLay };
      let { hold, press } =
        life === "free" ? this.#scripts[seat].keys({ blocks, items, blasts, me }, mayLay) : {};

      // People fidget, even when dead. This keeps each at five inputs a second.
      client.credit += 1 / TICKS_PER_INPUT;
      if (client.credit >= 2 && !(life === "free" && this.#scripts[seat].inDanger))
        hold = client.hold ? null : "down";
      hold ??= null;
      if (hold === client.hold && !press) return;
      client.credit--;
      this.input(seat, hold, press);
    });
  }
}
