// One club of the soak. Its members press its button, play short matches and drop out, and at the end its table and
// each member's record must hold every result that anybody heard, once.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { callClub, keptFor } from "../support/person.js";
import { asPage } from "../support/player.js";
import { until } from "../support/until.js";
import { Seats } from "./seats.js";

const MEMBERS = 4;

export class SoakClub {
  #players = new Map();
  /** By the match's id. */
  #results = new Map();

  constructor({ index, crashes, random, isOver, report }) {
    Object.assign(this, { crashes, random, isOver, report });
    this.names = Array.from({ length: MEMBERS }, (_, member) => `Club${index}-${member}`);
  }

  async open() {
    const request = { type: "found", name: "Soak", emblem: 0, timeZone: "UTC" };
    this.code = (await this.#ask(this.names[0], request)).badge.code;
  }

  async play() {
    while (!this.isOver() || [...this.#players.values()].some(({ room }) => room.state === "playing")) {
      await Promise.all(this.names.map((name) => this.#act(name)));
      await sleep(500);
    }
    await until(() => sleep(1000).then(() => this.#check()), "the club's table", 150_000).catch(() =>
      this.report.fault(`The club ${this.code} is not what its matches came to: ${this.difference}`),
    );
    for (const player of this.#players.values()) player.send({ type: "leave" });
  }

  #ask(name, request) {
    return this.crashes.retrying(async () => {
      const { value, trouble } = await callClub(this.crashes.server, name, this.code, request);
      assert.ok(value, `${request.type} was refused as ${trouble}`);
      return value;
    });
  }

  async #act(name) {
    const player = this.#players.get(name);
    if (!player || player.closure) return this.#come(name);
    const { state, host, members } = player.room;
    player.heard.length = 0;
    // The first never drops, so that somebody hears every result.
    if (name !== this.names[0] && !this.isOver() && this.random() < 0.01) player.drop();
    else if (state === "playing") player.input(null, this.random() < 0.2 ? "bubble" : undefined);
    else if (host === player.id && members.length > 1 && !this.isOver()) {
      player.send({ type: "configure", bots: 0 });
      player.send({ type: "start" });
    }
  }

  async #come(name) {
    const { code } = await this.#ask(name, { type: "play" });
    const player = await new Seats(this.crashes, code).knock(name, { ...asPage(name), record: true });
    if (!player.room) return this.report.fault(`${name} was refused as ${player.closure.reason}`);
    const note = (result) => {
      if (!this.#results.has(`${code}/${result.number}`)) this.report.count("clubResults");
      this.#results.set(`${code}/${result.number}`, result);
    };
    if (player.welcome.result) note(player.welcome.result);
    player.on("message", (message) => message.type === "result" && note(message));
    this.#players.set(name, player);
  }

  async #check() {
    const { matches, month } = await this.#ask(this.names[0], { type: "open" });
    const results = [...this.#results.values()];
    const figures = this.names.map(async (name) => {
      const played = results.filter(({ roster }) => roster.some((entrant) => entrant.name === name));
      const wins = played.filter(
        ({ roster, outcome }) => roster.find((it) => it.name === name).team === outcome.team,
      );
      const { tally } = month.rows.find((row) => row.name === name) ?? { tally: { played: 0, wins: 0 } };
      const recorded = Object.keys(await keptFor(this.crashes.server, asPage(name).browser)).length;
      return [tally.played - played.length, tally.wins - wins.length, recorded - played.length];
    });
    this.difference = [matches - results.length, ...(await Promise.all(figures)).flat()];
    return this.difference.every((difference) => difference === 0);
  }
}
