// Killing the runtime under running matches, and following them through it.

import assert from "node:assert/strict";
import { startMatch } from "../support/player.js";
import { startProbedServer } from "../support/probe.js";
import { seededRandom } from "../support/random.js";
import { COUNTDOWN_MS, MOST_TICKS_LOST, using } from "./support.js";

export const SEED = process.env.SEED ?? "1";

const places = ({ players }) => JSON.stringify(players.map(({ at, life }) => [at, life]));

/** One match, followed from each of its players' connections to the next. */
export class Table {
  /** Where everyone stood, at each tick that the first player has seen. */
  #history = new Map();

  constructor(players) {
    this.players = players;
    this.#record(players[0]);
    this.roster = players[0].match.roster;
  }

  #record(player) {
    const note = () => {
      this.tick = player.tick;
      this.#history.set(player.tick, places(player.match.world));
    };
    note();
    player.on("message", note);
  }

  /** Brings back the first player, who must find the match as it was about a second before. Gives the ticks lost. */
  async firstReturns() {
    await this.players[0].closed();
    const player = await this.players[0].rejoin();
    const { number, roster, world } = await player.next("match");
    const lost = this.tick - world.tick;
    assert.deepEqual([number, roster], [1, this.roster]);
    assert.ok(lost <= MOST_TICKS_LOST, `${lost} ticks were lost`);
    // A save may be a tick or two ahead of what had been delivered.
    if (lost >= 0) assert.equal(places(world), this.#history.get(world.tick));
    this.players[0] = player;
    this.#record(player);
    return lost;
  }

  async secondReturns() {
    this.players[1] = await this.players[1].rejoin();
  }
}

export async function assertKillsLoseNoMatch(t, kills) {
  const server = await using(startProbedServer(), t);
  const random = seededRandom(SEED);
  const rooms = await Promise.all([0, 2, 4].map((bots) => startMatch(server, ["Ann", "Bo"], { bots })));
  const tables = rooms.map((players) => new Table(players));
  const everyTable = (act) => Promise.all(tables.map(act));
  await server.skip(COUNTDOWN_MS);
  await everyTable(({ players }) => players[0].go());

  const losses = [];
  for (let kill = 0; kill < kills; kill++) {
    await server.restart();
    losses.push(...(await everyTable((table) => table.firstReturns())));
    // Most kills fall in play; the rest while the match is held, or counts down to go on.
    const moment = random();
    if (moment < 0.15) continue;
    await everyTable((table) => table.secondReturns());
    if (moment < 0.3) continue;
    await server.skip(COUNTDOWN_MS);
    const ticks = 1 + Math.floor(random() * 60);
    const direction = ["up", "down", "left", "right"][Math.floor(random() * 4)];
    await everyTable(({ players }) => {
      players[0].input(direction);
      return players[0].ticksPass(ticks);
    });
  }

  await everyTable((table) => table.secondReturns());
  await everyTable(({ players }) => players[1].ticksPass(3));
  assert.deepEqual(server.logged("match-ended"), []);
  t.diagnostic(`${losses.length} restores lost at most ${Math.max(...losses)} ticks`);
}
