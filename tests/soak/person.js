// One person of the soak, who keeps changing their things and moving to new devices. Whatever the server has said that it
// saved must be there on the next device, and a device that was cut off must stay so.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { callPlayer } from "../support/person.js";
import { asPage } from "../support/player.js";

/** Within a person's rate of changes. */
const PAUSE_MS = 4000;
const KEYS = 12;

export class SoakPerson {
  #things = {};
  #revision = 0;
  #batches = 0;
  #devices = 0;
  #cutOff = [];

  constructor({ index, crashes, random, isOver, report }) {
    Object.assign(this, { index, crashes, random, isOver, report });
  }

  async open() {
    this.device = this.#newDevice();
    await this.#change();
  }

  async play() {
    while (!this.isOver()) {
      await (this.random() < 0.15 ? this.#move() : this.#change());
      await sleep(PAUSE_MS * (0.5 + this.random()));
    }
    await this.#checkThings();
    for (const device of this.#cutOff)
      assert.deepEqual(await this.#call(device, { type: "account" }), { trouble: "cut-off" });
  }

  #newDevice() {
    return { browser: asPage(`Person${this.index}/${this.#devices++}`).browser };
  }

  #call(device, request) {
    return this.crashes.retrying(() => callPlayer(this.crashes.server, { ...device, request }));
  }

  async #ask(device, request) {
    const { value, trouble } = await this.#call(device, request);
    assert.ok(value, `${request.type} was refused as ${trouble}`);
    return value;
  }

  /** A kill makes it send the same batch again, which must count once. */
  async #change() {
    const key = `setting/${Math.floor(this.random() * KEYS)}`;
    const text = key in this.#things && this.random() < 0.2 ? null : JSON.stringify(this.random());
    const request = { type: "sync", since: this.#revision, changes: { [key]: text }, batch: ++this.#batches };
    const { type, revision } = await this.#ask(this.device, request);
    assert.equal(type, "saved");
    this.#revision = revision;
    if (text) this.#things[key] = text;
    else delete this.#things[key];
    this.report.count("things");
  }

  async #move() {
    const { code } = await this.#ask(this.device, { type: "make-code", kind: "transfer" });
    const began = performance.now();
    const { value, trouble } = await this.#call(this.#newDevice(), { type: "join", code });
    // The code was spent, and the answer lost. The person still has their old device.
    if (trouble === "wrong-code" && this.crashes.between(began)) return this.report.count("spentCodes");
    assert.ok(value, `join was refused as ${trouble}`);
    this.#cutOff.push(this.device);
    this.device = { browser: value.browser, person: value.person };
    const { devices } = await this.#ask(this.device, { type: "account" });
    for (const { id } of devices.filter(({ isThis }) => !isThis))
      await this.#ask(this.device, { type: "cut-off", device: id });
    await this.#checkThings();
    this.report.count("moves");
  }

  async #checkThings() {
    const { things, revision } = await this.#ask(this.device, { type: "sync", since: 0, changes: {} });
    assert.deepEqual([things, revision], [this.#things, this.#revision]);
  }
}
