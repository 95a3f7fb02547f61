// The plaza of the soak. Makers publish, rename and withdraw maps, and like and play each other's. At the end the plaza must
// list exactly what it has confirmed, with each person's like and play counted once.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { callPlaza, numberedMap, sendMap } from "../support/plaza.js";

const NAMES = Array.from({ length: 8 }, (_, index) => `Maker${index}`);
/** Well within a maker's limit. */
const MOST_MAPS = 40;

export class SoakPlaza {
  /** `{id, maker, number, name, likers, players}` for each map that should be listed. */
  #maps = [];
  #made = 0;

  constructor({ crashes, random, isOver, report }) {
    Object.assign(this, { crashes, random, isOver, report });
  }

  open() {
    return this.#publish();
  }

  async play() {
    while (!this.isOver()) {
      const [roll, map] = [this.random(), this.#pick(this.#maps)];
      if (!map || (roll < 0.2 && this.#maps.length < MOST_MAPS)) await this.#publish();
      else if (roll < 0.25) await this.#withdraw(map);
      else if (roll < 0.3) await this.#rename(map);
      else await this.#visit(map, this.#pick(NAMES.filter((name) => name !== map.maker)));
      await sleep(1000);
    }
    const expected = this.#maps.map(({ id, name, likers, players }) => [id, name, likers.size, players.size]);
    const listed = (await this.#everything()).map(({ id, name, likes, plays }) => [id, name, likes, plays]);
    assert.deepEqual(listed.sort(), expected.sort());
  }

  #pick(choices) {
    return choices[Math.floor(this.random() * choices.length)];
  }

  #call(name, request) {
    return this.crashes.retrying(() => callPlaza(this.crashes.server, name, request));
  }

  /** As the page does, it sends the map again if a kill has cut its check short. */
  async #send({ maker, number, name }, more) {
    for (;;) {
      const text = numberedMap(number, { name });
      const reply = await this.crashes.retrying(() => sendMap(this.crashes.server, maker, text, more));
      // A kill can also take only the answer.
      const map = reply.map ?? (reply.original?.isMine && reply.original);
      if (map) return map;
      assert.equal(reply.type, "unknown", `${name} was refused: ${JSON.stringify(reply)}`);
    }
  }

  async #publish() {
    const number = ++this.#made;
    const map = { maker: NAMES[number % NAMES.length], number, name: `Soak ${number}` };
    const { id } = await this.#send(map);
    this.#maps.push({ ...map, id, likers: new Set(), players: new Set() });
    this.report.count("published");
  }

  async #rename(map) {
    map.name = `Soak ${map.number} ${Math.floor(1000 * this.random())}`;
    await this.#send(map, { id: map.id, proof: undefined });
  }

  async #withdraw(map) {
    await this.#call(map.maker, { type: "withdraw", id: map.id });
    this.#maps.splice(this.#maps.indexOf(map), 1);
    this.report.count("withdrawn");
  }

  async #visit({ id, number, name, likers, players }, visitor) {
    const [isLiked, text] = [this.random() < 0.7, numberedMap(number, { name })];
    const played = await this.#call(visitor, { type: "played", map: { kind: "custom", text } });
    const liked = await this.#call(visitor, { type: "like", id, isLiked });
    assert.deepEqual([played.type, liked.type], ["done", "card"]);
    players.add(visitor);
    likers[isLiked ? "add" : "delete"](visitor);
    this.report.count("likes");
  }

  async #everything(after) {
    const { maps, next } = await this.#call("Reader", { type: "browse", after });
    return [...maps.filter(({ isOurs }) => !isOurs), ...(next ? await this.#everything(next) : [])];
  }
}
