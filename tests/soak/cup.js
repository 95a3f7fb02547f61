// The cups of the soak, one after another. Entrants go from table to table and drop out, and at the end of each cup its
// table must hold everybody who entered, and every round that they played, with the points that they heard of.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { createCup, Entrant } from "../support/cup.js";
import { until } from "../support/until.js";

const ENTRANTS = 10;
/** A room has saved somebody's arrival once two multiples of this have passed. */
const SAVED_TICKS = 60;
/** The cup's six minutes, and the longest outage. */
const LONGEST_MS = 9 * 60_000;

export class SoakCup {
  names = Array.from({ length: ENTRANTS }, (_, index) => `Entrant${index}`);

  constructor({ crashes, random, isOver, report }) {
    Object.assign(this, { crashes, random, isOver, report });
  }

  open() {}

  async play() {
    while (!this.isOver()) await this.#hold();
  }

  async #hold() {
    const code = await this.crashes.retrying(() => createCup(this.crashes.server, this.names[0]));
    /** Who has played in which round, with their points if they heard its result. */
    const seats = new Map();
    const come = (name, how) => this.#come(code, name, how, seats);
    let entrants = await Promise.all(this.names.map((name) => come(name, Entrant.enter)));
    const began = performance.now();
    while (entrants[0].cup.phase !== "over") {
      assert.ok(
        performance.now() - began < LONGEST_MS,
        `The cup is stuck: ${JSON.stringify(entrants[0].cup)}`,
      );
      entrants = await Promise.all(entrants.map((it) => (it.closure ? come(it.name, Entrant.look) : it)));
      this.#act(entrants);
      await sleep(500);
    }
    for (const entrant of entrants) entrant.drop();
    const check = async () => {
      const onlooker = await come(undefined, Entrant.look);
      onlooker.drop();
      this.missing = missingFrom(onlooker.entrants, this.names, seats);
      return this.missing.length === 0;
    };
    await until(() => sleep(1000).then(check), "the cup's table", 150_000).catch(() =>
      this.report.fault(`The cup ${code} lacks ${this.missing.join(", ")}`),
    );
    this.report.count("cups");
    for (const _ of seats) this.report.count("cupSeats");
  }

  #come(code, name, how, seats) {
    return this.crashes.retrying(async () => {
      const entrant = await how(this.crashes.server, code, name);
      assert.ok(entrant.you, `${name} was cut off`);
      const follow = (player, ticks = 0) =>
        player.on("message", ({ type, t, roster, points }) => {
          const { round, isFinal } = player.room?.cup ?? {};
          const key = `${name} ${round}`;
          if (!round || isFinal) return;
          if (type === "tick" && t % SAVED_TICKS === 0 && ++ticks > 1) seats.set(key, seats.get(key));
          if (type === "result") seats.set(key, points[roster.findIndex((it) => it.name === name)]);
        });
      if (entrant.player) follow(entrant.player);
      return entrant.on("heat", follow);
    });
  }

  #act([organiser, ...others]) {
    if (this.isOver() && organiser.cup.phase !== "gathering") organiser.send({ type: "end" });
    else if (organiser.cup.phase === "gathering") organiser.send({ type: "start" });
    for (const { heard, player } of [organiser, ...others]) {
      heard.length = 0;
      if (!player?.match || player.closure || player.room.state !== "playing") continue;
      player.heard.length = 0;
      const hold = ["up", "down", "left", "right"][Math.floor(4 * this.random())];
      player.input(hold, this.random() < 0.2 ? "bubble" : undefined);
    }
    for (const entrant of others) if (this.random() < 0.003) entrant.drop();
  }
}

function missingFrom(table, names, seats) {
  const rowOf = (name) => table.find((row) => row.name === name);
  const lost = [...seats].filter(([key, heard]) => {
    const [name, round] = key.split(" ");
    const counted = rowOf(name)?.rounds[round - 1];
    return heard === undefined ? typeof counted !== "number" : counted !== heard;
  });
  return [...names.filter((name) => !rowOf(name)), ...lost.map(([key]) => key.replace(" ", "'s round "))];
}
