// One room's evening. A host who always comes back starts match after match, while guests join, leave,
// reload, vanish and send rubbish. The host must see the result of every match.

import { setTimeout as sleep } from "node:timers/promises";
import { createRoom, Player } from "../support/player.js";

const MOST_GUESTS = 8;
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
  "[".repeat(5000),
  "x".repeat(100_000),
  new Uint8Array([0, 255, 0]),
];

export class Party {
  counts = { results: 0, joins: 0, leaves: 0, reloads: 0, drops: 0, rubbish: 0 };
  faults = [];
  #host;
  #guests = [];
  #started = new Set();
  #finished = new Set();
  #progressAt = performance.now();

  constructor(server, random) {
    Object.assign(this, { server, random });
  }

  async open() {
    this.code = await createRoom(this.server);
    this.#follow(await Player.join(this.server, this.code, "Host"));
  }

  /** Plays until `isOver`, then sees the last match to its result, and checks that no ghost is left. */
  async play(isOver) {
    let guesting = Promise.resolve();
    let isGuesting = false;
    while (!isOver() || this.#host.room.state === "playing" || this.#host.room.members.length > 1) {
      if (performance.now() - this.#progressAt > STUCK_MS) {
        this.faults.push(`${this.code} is stuck: ${JSON.stringify(this.#host.room)}`);
        break;
      }
      // Whatever a restart cuts short is simply tried again.
      await this.#hostActs(isOver()).catch(() => {});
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
    await guesting;
    for (const number of this.#started.difference(this.#finished))
      this.faults.push(`${this.code} lost match ${number}`);
    this.#host.drop();
  }

  #pick(choices) {
    return choices[Math.floor(this.random() * choices.length)];
  }

  #follow(host) {
    this.#host = host;
    const hear = ({ type, number }) => {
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
      if (host.match && host.body.life === "dead" && this.random() < 0.1) host.send({ type: "skip" });
    } else if (!isOver && this.random() < 0.2) {
      const mode = this.#pick(["free-for-all", "three-on-three", "pairs"]);
      host.send({
        type: "configure",
        mode,
        level: this.#pick(["easy", "normal", "hard"]),
        map: { kind: "random" },
      });
      host.send({ type: "start" });
    }
  }

  async #guestsAct(isOver) {
    for (const guest of this.#guests) {
      guest.heard.length = 0;
      if (!guest.closure) this.#pressKeys(guest);
    }
    const roll = this.random();
    if (!isOver && roll < 0.08 && this.#guests.length < MOST_GUESTS) {
      this.#guests.push(
        await Player.join(this.server, this.code, this.#pick(["小明", "Ann", "👩‍👩‍👧", "Host"])),
      );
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
