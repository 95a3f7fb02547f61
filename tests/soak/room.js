// One room of the soak. A host who always comes back starts match after match, while guests join, leave,
// reload, vanish and send rubbish. The host must see the result of every match.

import assert from "node:assert/strict";
import { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { modes, rules } from "../../public/gen/catalogue.ts";
import { createRoom } from "../support/player.js";
import { Seats } from "./seats.js";
import { VISITORS } from "./visitors.js";

/** Every mode of every rule set. Each room plays them in turn, from a start of its own. */
export const GAMES = Object.entries(rules).flatMap(([id, row]) => row.modes.map((mode) => [id, mode]));

const MOST_GUESTS = 8;
const MOST_VISITORS = 3;
/** Longer than a grace, a countdown and a restart together. */
const STUCK_MS = 45_000;
const RUBBISH = [
  "{",
  "null",
  '{"type": "dance"}',
  '{"type": "start"}',
  '{"type": "remove", "member": 1}',
  '{"type": "input", "seq": -1, "tick": 1e99, "hold": "sideways"}',
  '{"type": "input", "seq": 4294967295, "tick": 4294967295, "hold": "up", "press": "item"}',
  '{"type": "ack", "tick": 4294967295, "at": 1e308}',
  '{"type": "chat", "text": "<script>\\u202e\\ud83d\\udca6"}',
  '{"type": "chat", "text": "\\ud800"}',
  '{"type": "team", "team": 255}',
  '{"type": "take-over"}',
  '{"type": "emote", "emote": "tease"}',
  '{"type": "wear", "wears": ["hat-straw", "hat-of-nobody"]}',
  "[".repeat(5000),
  "x".repeat(100_000),
  new Uint8Array([0, 255, 0]),
];

/** Emits `message` with all that its host hears, through reloads. */
export class SoakRoom extends EventEmitter {
  host;
  #guests = [];
  /** What is going on, by name: the host's step, the guests' step, and the visitors. */
  #tasks = new Map();
  #visitors = 0;
  #started = new Set();
  #finished = new Set();
  #progressAt = performance.now();

  /** `report` takes each `fault`, the games `played`, and a `count` of what has been seen to succeed. */
  constructor({ index, crashes, random, isOver, report }) {
    super();
    Object.assign(this, { index, crashes, random, isOver, report });
  }

  async open() {
    this.seats = new Seats(this.crashes, await createRoom(this.crashes.server));
    this.#follow(await this.seats.join("Host"));
  }

  /** Plays until `isOver`, and then sees the last match to its result and the last member out. */
  async play() {
    const isPlaying = () => this.host.room.state === "playing";
    const hasVisitors = () => [...this.#tasks.keys()].some((name) => name.startsWith("Visitor"));
    while (!this.isOver() || isPlaying() || hasVisitors() || this.host.room.members.length > 1) {
      // Neither an outage nor a visitor who outstays the last match is the room's fault.
      if (this.crashes.isDown || (this.isOver() && !isPlaying() && hasVisitors()))
        this.#progressAt = performance.now();
      if (performance.now() - this.#progressAt > STUCK_MS) {
        this.#fault(`is stuck: ${JSON.stringify(this.host.room)}`);
        break;
      }
      this.#begin("host", () => this.#hostActs(hasVisitors()));
      this.#begin("guests", () => this.#guestsAct());
      if (!this.isOver() && this.#tasks.size < 2 + MOST_VISITORS && this.random() < 0.03) this.#visit();
      await sleep(200 + this.random() * 200);
    }
    await Promise.all(this.#tasks.values());
    for (const number of this.#started.difference(this.#finished)) this.#fault(`lost match ${number}`);
    this.host.send({ type: "leave" });
  }

  #fault(text) {
    this.report.fault(`${this.seats.code}: ${text}`);
  }

  /** Starts a task unless one of that name is running. Whatever it throws is a fault. */
  #begin(name, task) {
    if (this.#tasks.has(name)) return;
    const running = task().catch(({ message }) => this.#fault(message.split("\n")[0]));
    this.#tasks.set(
      name,
      running.then(() => this.#tasks.delete(name)),
    );
  }

  #visit() {
    const [[kind, visit], name] = [this.#pick(Object.entries(VISITORS)), `Visitor${++this.#visitors}`];
    this.#begin(name, async () => this.report.count((await visit(this, name)) ? kind : "inconclusiveVisits"));
  }

  #pick(choices) {
    return choices[Math.floor(this.random() * choices.length)];
  }

  #follow(host) {
    this.host = host;
    const hear = (message) => {
      const { type, number } = message;
      if (type === "room") this.seats.follow(message);
      if (type === "room" && message.standings?.over) this.report.played.add("a series");
      if (type === "match") this.#started.add(number);
      if (type === "tick" || type === "result") this.#progressAt = performance.now();
      if (type === "result" && !this.#finished.has(number)) {
        this.#finished.add(number);
        this.report.count("results");
        this.report.played.add(`${message.rules} ${message.mode}`);
      }
      this.emit("message", message);
    };
    host.heard.forEach(hear);
    host.on("message", hear);
  }

  #pressKeys(player) {
    player.heard.length = 0;
    if (player.closure || !player.match || player.room.state !== "playing") return;
    const press = this.random() < 0.03 ? this.#pick(["bubble", "item"]) : undefined;
    if (player.member.seat !== null) player.input(this.#pick(["up", "down", "left", "right", null]), press);
  }

  /** A reload, or a return after the socket closed. Only a kill or the player's own rubbish may have closed it. */
  async #comeBack(player) {
    const { closure, sentRubbish, joinedAt, name } = player;
    const isDeserved = sentRubbish && ["flood", "too-large", "binary"].includes(closure?.reason);
    if (closure && !isDeserved && !this.crashes.between(joinedAt))
      this.#fault(`${name} was cut off: ${JSON.stringify(closure)}`);
    const back = await this.seats.rejoin(player);
    this.report.count(back ? (closure ? "reconnects" : "reloads") : "placesForfeited");
    return back;
  }

  async #hostActs(hasVisitors) {
    const { host } = this;
    if (host.closure || this.random() < 0.003) {
      const back = await this.#comeBack(host);
      assert.ok(back, "the host's place is gone");
      return this.#follow(back);
    }
    this.#pressKeys(host);
    const { state, canSkip, standings, startsIn, members } = host.room;
    if (state === "playing") {
      if (canSkip && this.random() < 0.1) host.send({ type: "skip" });
    } else if (this.isOver()) {
      if (startsIn !== null) host.send({ type: "hold", hold: true });
      // Those who vanished would be held for minutes. One who is gone and never shown as absent is a ghost.
      const absent = members.find((member) => member.absent);
      if (absent && !hasVisitors) host.send({ type: "remove", member: absent.id });
    } else if (this.random() < 0.2) {
      // A series keeps its settings until it is over.
      if (!standings || standings.over) this.#chooseGame();
      host.send({ type: "start" });
    }
  }

  #chooseGame() {
    const [id, mode] = GAMES[(this.index + this.#started.size) % GAMES.length];
    const options = id === "party" ? { minutes: 2, wins: this.#pick([0, 2]) } : undefined;
    const level = this.#pick(["easy", "normal", "hard"]);
    this.host.send({ type: "configure", rules: id, mode, level, options });
    // Any other choice of map would lead away from the monsters.
    if (modes[mode].mapKind === "stage") return;
    const kinds = id === "party" && modes[mode].mapKind === "plain" ? ["random", "surprise"] : ["random"];
    this.host.send({ type: "configure", map: { kind: this.#pick(kinds) } });
  }

  /** One guest, or a sofa: two players at one screen, who come together. */
  async #guestsArrive() {
    const [name, roll] = [this.#pick(["小明", "Ann", "👩‍👩‍👧", "Host"]), this.random()];
    const hellos = roll < 0.85 ? [{ sparse: roll < 0.6 }] : [{ quickStop: true }, { quickStop: true }];
    const arrivals = await Promise.all(hellos.map((hello) => this.seats.join(name, hello)));
    for (const guest of arrivals) this.report.count(guest ? "joins" : "refusedAsFull");
    if (arrivals[0] && arrivals[1]) this.report.count("sofas");
    this.#guests.push(...arrivals.filter(Boolean));
  }

  async #guestsAct() {
    for (const guest of this.#guests) this.#pressKeys(guest);
    const roll = this.random();
    if (!this.isOver() && roll < 0.08 && this.#guests.length < MOST_GUESTS) return this.#guestsArrive();
    const guest = this.#guests.find(({ closure }) => closure) ?? this.#pick(this.#guests);
    if (!guest) return;
    const forget = () => this.#guests.splice(this.#guests.indexOf(guest), 1);
    if (this.isOver()) {
      forget();
      guest.drop();
    } else if (guest.closure || roll > 0.96) {
      forget();
      const back = await this.#comeBack(guest);
      if (back) this.#guests.push(back);
    } else if (roll > 0.95) {
      forget();
      guest.drop();
      this.report.count("drops");
    } else if (roll > 0.92) {
      forget();
      guest.send({ type: "leave" });
      const { reason } = await guest.closed();
      if (reason === "left") this.report.count("leaves");
    } else if (roll > 0.8) {
      const rubbish = this.#pick(RUBBISH);
      for (let sent = 0; sent < (rubbish === "{" ? 400 : 1); sent++) guest.send(rubbish);
      guest.sentRubbish = true;
      this.report.count("rubbish");
    }
  }
}
