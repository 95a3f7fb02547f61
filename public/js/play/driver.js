// Stands between the controls, the wasm client and the transport.

/** @import { Press, ServerMessage, View } from "../../gen/types.js" */
/** @import { Transport } from "../net/transport.js" */

import { MatchClient } from "../../gen/wasm/bubble_page.js";
import { controls } from "../input/controls.js";

class Driver {
  /** @type {{client: MatchClient, transport: Transport} | null} */
  #line = null;
  #latest = 0;

  constructor() {
    controls.addEventListener("hold", () => this.#hold());
    controls.addEventListener("bubble", () => this.#press("bubble"));
    controls.addEventListener("item", () => this.#press("item"));
  }

  /** @param {Transport} transport */
  attach(transport) {
    this.#line = { client: new MatchClient(), transport };
    this.#latest = 0;
  }

  detach() {
    this.#line?.client.free();
    this.#line = null;
  }

  /**
   * @param {ServerMessage} message
   * @param {string} text
   */
  receive(message, text) {
    this.#tell((client, now) => client.receive(text, now));
    // A full state releases the keys, but the player's finger is still down.
    if (message.type === "match" && controls.direction) this.#hold();
  }

  /**
   * @param {number} frameTime
   * @returns {View | null}
   */
  view(frameTime) {
    const text = this.#line?.client.view(this.#clock(frameTime));
    return text ? JSON.parse(text) : null;
  }

  /** The round trip, in ms. */
  ping() {
    return this.#line?.client.ping() ?? null;
  }

  /** @returns {{ticks: number, corrected: number} | null} how often my position has needed correcting */
  corrections() {
    return this.#line && JSON.parse(this.#line.client.corrections());
  }

  #hold() {
    this.#tell((client, now) => client.hold(controls.direction, now));
  }

  /** @param {Press} press */
  #press(press) {
    this.#tell((client, now) => client.press(press, now));
  }

  /** @param {(client: MatchClient, now: number) => void} news */
  #tell(news) {
    if (!this.#line) return;
    const { client, transport } = this.#line;
    news(client, this.#clock(performance.now()));
    for (let text = client.outgoing(); text !== undefined; text = client.outgoing()) transport.send(text);
  }

  // Frames go by the display's even timestamps, which can lie just before the last message or key.
  /** @param {number} pageTime */
  #clock(pageTime) {
    this.#latest = Math.max(this.#latest, this.#line?.transport.clock(pageTime) ?? 0);
    return this.#latest;
  }
}

export const driver = new Driver();
