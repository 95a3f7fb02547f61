// One room's evening. A host who always comes back starts match after match, while guests join, leave,
// reload, vanish and send rubbish, and stranger ones call. The host must see the result of every match.

import { setTimeout as sleep } from "node:timers/promises";
import { modes, rules } from "../../public/gen/catalogue.ts";
import { createRoom, Player } from "../support/player.js";
import { CALLERS } from "./callers.js";

const MOST_GUESTS = 8;
const WATCHERS = 12;
const MOST_CALLERS = 3;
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

export class Party {
  counts = {
    results: 0,
    joins: 0,
    sofas: 0,
    leaves: 0,
    reloads: 0,
    drops: 0,
    rubbish: 0,
    absentees: 0,
    deaf: 0,
    pests: 0,
  };
  faults = [];
  /** When it last had no place for a newcomer, who then takes that of someone absent. */
  fullAt = 0;
  /** The rule sets and modes whose matches came to a result, and "series" once one has had a champion. */
  played = new Set();
  #host;
  #guests = [];
  #calls = new Set();
  #callsBegun = 0;
  #started = new Set();
  #finished = new Set();
  #progressAt = performance.now();

  constructor(server, random) {
    Object.assign(this, { server, random });
  }

  async open() {
    this.code = await createRoom(this.server);
    this.#follow(await Player.visit(this.server, this.code, "Host"));
  }

  get host() {
    return this.#host;
  }

  /** Plays until `isOver`, then sees the last match to its result, and checks that no ghost is left. */
  async play(isOver) {
    let guesting = Promise.resolve();
    let isGuesting = false;
    while (!isOver() || this.#host.room.state === "playing" || this.#hasCompany()) {
      // Neither an outage nor a caller who outstays the last match is the room's fault.
      const awaitsCallers = isOver() && this.#host.room.state === "waiting" && this.#calls.size > 0;
      if (!this.server.miniflare || awaitsCallers) this.#progressAt = performance.now();
      if (performance.now() - this.#progressAt > STUCK_MS) {
        this.faults.push(`${this.code} is stuck: ${JSON.stringify(this.#host.room)}`);
        break;
      }
      // Whatever a restart cuts short is simply tried again.
      await this.#hostActs(isOver()).catch(() => {});
      if (!isOver()) this.#someoneCalls(isOver);
      if (!isGuesting) {
        isGuesting = true;
        guesting = this.#guestsAct(isOver())
          .catch(() => {})
          .then(() => {
            isGuesting = false;
          });
      }
      await sleep(200 + this.random() * 200);
    }
    await Promise.all([guesting, ...this.#calls]);
    for (const number of this.#started.difference(this.#finished))
      this.faults.push(`${this.code} lost match ${number}`);
    this.#host.send({ type: "leave" });
  }

  /** A caller whom a restart cut off may be held for minutes, and the host sees them out. */
  #hasCompany() {
    const others = this.#host.room.members.filter(({ id }) => id !== this.#host.id);
    if (this.#calls.size > 0) return true;
    for (const { id, absent } of others) if (absent) this.#host.send({ type: "remove", member: id });
    return others.length > 0;
  }

  #someoneCalls(isOver) {
    if (this.#calls.size >= MOST_CALLERS || this.random() > 0.03) return;
    const [kind, behave] = this.#pick(Object.entries(CALLERS));
    const call = behave(this, `Caller ${++this.#callsBegun}`, isOver)
      .then(
        () => this.counts[kind]++,
        () => {},
      )
      .finally(() => this.#calls.delete(call));
    this.#calls.add(call);
  }

  #pick(choices) {
    return choices[Math.floor(this.random() * choices.length)];
  }

  #follow(host) {
    this.#host = host;
    const hear = ({ type, number, rules, mode, standings, members }) => {
      if (members?.filter(({ seat }) => seat === null).length >= WATCHERS) this.fullAt = performance.now();
      if (type === "result") this.played.add(rules).add(mode);
      if (standings?.over) this.played.add("series");
      if (type === "match") this.#started.add(number);
      if (type === "result") this.counts.results = this.#finished.add(number).size;
      if (type === "tick" || type === "result") this.#progressAt = performance.now();
    };
    host.heard.forEach(hear);
    host.on("message", hear);
  }

  #pressKeys(player) {
    if (!player.match || player.room.state !== "playing" || player.member.seat === null) return;
    const press = this.random() < 0.03 ? this.#pick(["bubble", "item"]) : undefined;
    player.input(this.#pick(["up", "down", "left", "right", null]), press);
  }

  async #hostActs(isOver) {
    const host = this.#host;
    host.heard.length = 0;
    host.skipHeard();
    if (host.closure || this.random() < 0.003) {
      this.counts.reloads++;
      return this.#follow(await host.rejoin());
    }
    if (host.room.state === "playing") {
      this.#pressKeys(host);
      if (host.room.canSkip && this.random() < 0.1) host.send({ type: "skip" });
    } else if (!isOver && this.random() < 0.2) {
      // A series keeps its settings until it is over.
      if (!host.room.standings || host.room.standings.over) this.#chooseAnew();
      host.send({ type: "start" });
    } else if (isOver && host.room.startsIn !== null) host.send({ type: "hold", hold: true });
  }

  #chooseAnew() {
    const id = this.#pick(["classic", "party", "party"]);
    const options = id === "party" ? { minutes: 2, wins: this.#pick([0, 2]) } : undefined;
    const mode = this.#pick(rules[id].modes);
    const level = this.#pick(["easy", "normal", "hard"]);
    this.#host.send({ type: "configure", rules: id, mode, level, options });
    // Any other choice of map would lead away from the monsters.
    if (modes[mode].venue === "stage") return;
    const kinds = id === "party" && modes[mode].venue === "plain" ? ["random", "surprise"] : ["random"];
    this.#host.send({ type: "configure", map: { kind: this.#pick(kinds) } });
  }

  /** One guest, or a sofa: two players at one screen, who come together. */
  async #arrivals() {
    const [name, roll] = [this.#pick(["小明", "Ann", "👩‍👩‍👧", "Host"]), this.random()];
    const join = (hello) => Player.join(this.server, this.code, name, hello);
    if (roll < 0.85) return [await join({ sparse: roll < 0.6 })];
    this.counts.sofas++;
    return Promise.all([join({ quickStop: true }), join({ quickStop: true })]);
  }

  async #guestsAct(isOver) {
    for (const guest of this.#guests) {
      guest.heard.length = 0;
      if (!guest.closure) this.#pressKeys(guest);
    }
    const roll = this.random();
    if (!isOver && roll < 0.08 && this.#guests.length < MOST_GUESTS) {
      this.#guests.push(...(await this.#arrivals()));
      this.counts.joins++;
      return;
    }
    const guest = this.#guests.find(({ closure }) => closure) ?? this.#pick(this.#guests);
    if (!guest) return;
    const forget = () => this.#guests.splice(this.#guests.indexOf(guest), 1);
    if (isOver || roll > 0.98) {
      forget();
      guest.drop();
      this.counts.drops++;
    } else if (guest.closure || roll > 0.94) {
      forget();
      this.#guests.push(await guest.rejoin());
      this.counts.reloads++;
    } else if (roll > 0.92) {
      forget();
      guest.send({ type: "leave" });
      this.counts.leaves++;
    } else if (roll > 0.8) {
      const rubbish = this.#pick(RUBBISH);
      const times = rubbish === "{" ? 400 : 1;
      for (let sent = 0; sent < times; sent++) guest.send(rubbish);
      this.counts.rubbish += times;
    }
  }
}
