// Stands between the controls, the wasm client and the way to the room.

import type { Direction, Press, View } from "../gen/types.js";
import { MatchClient } from "../gen/wasm/bubble_page.js";

type Way = { send: (text: string) => void; clock: (pageTime: number) => number };

export class Driver {
  #line: { client: MatchClient; way: Way } | null = null;
  #latest = 0;

  attach(way: Way) {
    this.#line = { client: new MatchClient(), way };
    this.#latest = 0;
  }

  detach() {
    this.#line?.client.free();
    this.#line = null;
  }

  receive(text: string) {
    this.#tell((client, now) => client.receive(text, now));
  }

  view(frameTime: number): View | null {
    const text = this.#line?.client.view(this.#clock(frameTime));
    return text ? JSON.parse(text) : null;
  }

  /** So many seconds into the replay of my downfall; null once that is over. */
  lookBack(seconds: number): View | null {
    const text = this.#line?.client.lookBack(seconds);
    return text ? JSON.parse(text) : null;
  }

  /** The round trip, in ms. */
  ping() {
    return this.#line?.client.ping() ?? null;
  }

  /** @returns how often my position has needed correcting */
  corrections(): { ticks: number; corrected: number } | null {
    return this.#line && JSON.parse(this.#line.client.corrections());
  }

  hold(direction: Direction | undefined) {
    this.#tell((client, now) => client.hold(direction, now));
  }

  press(press: Press) {
    this.#tell((client, now) => client.press(press, now));
  }

  #tell(news: (client: MatchClient, now: number) => void) {
    if (!this.#line) return;
    const { client, way } = this.#line;
    news(client, this.#clock(performance.now()));
    for (let text = client.outgoing(); text !== undefined; text = client.outgoing()) way.send(text);
  }

  // Frames go by the display's even timestamps, which can lie just before the last message or key.
  #clock(pageTime: number) {
    this.#latest = Math.max(this.#latest, this.#line?.way.clock(pageTime) ?? 0);
    return this.#latest;
  }
}

export const driver = new Driver();
