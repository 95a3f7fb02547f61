// The runtime is killed, and alarms come twice or not at all.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { gather, listRooms, Player, startMatch } from "../support/player.js";
import { seededRandom } from "../support/random.js";
import { PATIENCE_MS, until } from "../support/until.js";
import {
  assertUndisturbed,
  MOST_TICKS_LOST,
  namesIn,
  probedServer,
  realServer,
  say,
  serverOnStoppedClock,
  TOGETHER,
  takeAStep,
} from "./support.js";

const TICK_MS = 1000 / 30;
const COUNTDOWN_MS = 3000;
const MATCH_ALARM_MS = 30_000;
const KILLS = 20;
const SEED = process.env.SEED ?? "1";

const places = ({ players }) => JSON.stringify(players.map(({ at, life }) => [at, life]));

/** One match, followed from each of its players' connections to the next. */
class Table {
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

describe("the runtime", TOGETHER, () => {
  test(`killed ${KILLS} times at random moments loses no match (SEED=${SEED})`, async (t) => {
    const server = await probedServer(t);
    const random = seededRandom(SEED);
    const rooms = await Promise.all([0, 2, 4].map((bots) => startMatch(server, ["Ann", "Bo"], { bots })));
    const tables = rooms.map((players) => new Table(players));
    const everyTable = (act) => Promise.all(tables.map(act));
    await server.skip(COUNTDOWN_MS);
    await everyTable(({ players }) => players[0].go());

    const losses = [];
    for (let kill = 0; kill < KILLS; kill++) {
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
  });

  test("killed for two minutes keeps a match and a waiting room", async (t) => {
    const server = await probedServer(t);
    const playing = await startMatch(server, ["Ann", "Bo"], { bots: 0 }, Player.visit);
    const waiting = await gather(server, ["Cy", "Di"], undefined, Player.visit);
    await server.skip(COUNTDOWN_MS);
    await playing[0].go();
    await server.kill();
    await server.skip(120_000);
    await server.start();
    // The runtime rings the alarms that fell due while it was down.
    for (const [{ code }] of [playing, waiting]) await server.probe({ ring: code });

    const [ann, bo, cy] = await Promise.all([...playing, ...waiting].map((player) => player.rejoin()));
    await ann.ticksPass(3);
    assert.deepEqual([ann.match.number, ann.body.life, ann.bodyOf(bo).life], [1, "free", "free"]);
    assert.deepEqual([namesIn(cy), cy.room.host], [["Cy", "Di"], cy.id]);
  });

  test("killed mid-match holds it for the players, then counts down and plays on", async (t) => {
    const server = await realServer(t);
    const [ann, bo] = await startMatch(server);
    await ann.go();
    await server.restart();
    const annAgain = await ann.rejoin();
    const held = await annAgain.next("match");
    assert.equal(held.resumesIn, null);
    assert.equal(annAgain.memberOf(bo).away, true);

    await bo.rejoin();
    assert.ok((await annAgain.next("match")).resumesIn > 0);
    assert.equal((await annAgain.next("tick")).t, held.world.tick + 1);
    await annAgain.go();
    await takeAStep(annAgain);
  });

  test("killed mid-match waits one grace for a player who never returns", async (t) => {
    const server = await realServer(t);
    const [ann] = await startMatch(server);
    await ann.go();
    await server.restart();
    const annAgain = await ann.rejoin();
    assert.deepEqual((await annAgain.next("result")).outcome, { kind: "won", team: annAgain.member.team });
  });

  test("killed with nobody ever returning clears the room away by its alarms alone", async (t) => {
    const server = await probedServer(t, { vars: { EMPTY_ROOM_SECONDS: 8 } });
    const [ann] = await startMatch(server);
    await ann.go();
    await server.restart();
    await until(
      () => server.logged("restored").length === 1,
      "the runtime's own alarm to wake the room",
      MATCH_ALARM_MS + PATIENCE_MS,
    );
    await until(
      () => server.skip(10_000).then(() => server.logged("room-closed").length === 1),
      "the room to close",
    );
    assert.deepEqual(await listRooms(server), []);
    await until(() => server.stored("Room").length === 0, "the storage to go");
  });

  test("killed keeps whatever a waiting room had already told its players", async (t) => {
    const server = await realServer(t);
    const [ann, bo] = await gather(server, ["Ann", "Bo"], { name: "Sturdy" });
    await say(ann, "last words");
    await server.restart();
    await ann.rejoin();
    const boAgain = await bo.rejoin();
    assert.deepEqual(boAgain.room, bo.room);
    assert.equal(boAgain.welcome.chat.at(-1).text, "last words");
  });

  test("repeating an alarm never puts the match ahead of the clock", async (t) => {
    const server = await probedServer(t);
    const beforeStart = performance.now();
    const [ann] = await startMatch(server);
    while (ann.tick < 150) {
      await server.probe({ ring: ann.code });
      await ann.ticksPass(1);
    }
    assert.ok(ann.tick <= (performance.now() - beforeStart) / TICK_MS + 1);
    await assertUndisturbed(ann);
  });

  test("withholding alarms neither freezes a match nor stops its saves", async (t) => {
    const server = await serverOnStoppedClock(t);
    const table = new Table(await startMatch(server));
    await server.probe({ alarmsLost: true });
    // Longer than the loop's lease. The room hears from the players after each second, or it would drop them as stalled.
    while (table.tick * TICK_MS < MATCH_ALARM_MS + 10_000) {
      await server.skip(1000);
      await Promise.all(table.players.map((player) => player.catchUp()));
    }
    await Promise.all([assertUndisturbed(table.players[0]), server.skip(1000)]);
    await server.restart();
    await table.firstReturns();
  });
});
