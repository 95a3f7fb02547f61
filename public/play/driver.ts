// Stands between the controls, the wasm client and the way to the room.

import type { Direction, Press, View } from "../gen/types.js";
import { MatchClient } from "../gen/wasm/bubble_page.js";

type Way = { send: (text: string) => void; clock: (pageTime: number) => number };

export class Driver {
  /** None once it has been disposed of. */
  #client: MatchClient | null = new MatchClient();
  #way;
  #latest = 0;

  constructor(way: Way) {
    this.#way = way;
  }

  dispose() {
    this.#client?.free();
    this.#client = null;
  }

  receive(text: string) {
    this.#tell((client, now) => client.receive(text, now));
  }

  view(frameTime: number): View | null {
    const view = this.#client?.view(this.#clock(frameTime));
    this.#sendAll();
    return JSON.parse(view || "null");
  }

  /** So many seconds into the kill cam; null once that is over. */
  killCam(seconds: number): View | null {
    return JSON.parse(this.#client?.killCam(seconds) || "null");
  }

  /** How much the match is worth watching just now, from 0 to 1. */
  excitement() {
    return this.#client?.excitement() ?? 0;
  }

  /** The round trip, in ms. */
  ping() {
    return this.#client?.ping() ?? null;
  }

  /** @returns how often my position has needed correcting */
  corrections(): { ticks: number; corrected: number } | null {
    return this.#client && JSON.parse(this.#client.corrections());
  }

  hold(direction: Direction | undefined) {
    this.#tell((client, now) => client.hold(direction, now));
  }

  press(press: Press) {
    this.#tell((client, now) => client.press(press, now));
  }

  #tell(news: (client: MatchClient, now: number) => void) {
    if (this.#client) news(this.#client, this.#clock(performance.now()));
    this.#sendAll();
  }

  #sendAll() {
    for (let text = this.#client?.outgoing(); text !== undefined; text = this.#client?.outgoing())
      this.#way.send(text);
  }

  // Frames go by the display's even timestamps, which can lie just before the last message or key.
  #clock(pageTime: number) {
    this.#latest = Math.max(this.#latest, this.#way.clock(pageTime));
    return this.#latest;
  }
}
