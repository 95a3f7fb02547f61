// The real room, compiled to wasm and run in this page. Its clock stands still while it is paused.

import type { ServerMessage } from "../gen/types.js";
import { LocalRoom } from "../gen/wasm/bubble_page.js";
import { isFinal } from "./closing.ts";
import type { Listener, Transport } from "./transport.ts";

export const localRoom: (listener: Listener<ServerMessage>) => Transport = (listener) => new Local(listener);

class Local implements Transport {
  #listener;
  #room;
  #timer = 0;
  #pausedMs = 0;
  #pausedAt: number | null = null;
  #closed = new AbortController();

  constructor(listener: Listener<ServerMessage>) {
    this.#listener = listener;
    this.#room = new LocalRoom(this.#now());
    const { signal } = this.#closed;
    queueMicrotask(() => {
      if (signal.aborted) return;
      listener.changed({ status: "open", attempt: 0, trouble: null });
      this.send(JSON.stringify(listener.greet()));
    });
  }

  send(text: string) {
    if (this.#closed.signal.aborted) return;
    this.#room.send(text, this.#now());
    queueMicrotask(() => this.#run());
  }

  clock(pageTime: number) {
    return (this.#pausedAt ?? pageTime) - this.#pausedMs;
  }

  // Nothing lies between the page and this room, so there is nothing to watch and nothing to retry.
  expectTicks() {}

  retry() {}

  close() {
    if (this.#closed.signal.aborted) return;
    this.#closed.abort();
    clearTimeout(this.#timer);
    this.#room.free();
  }

  #now() {
    return this.clock(performance.now());
  }

  pause(paused: boolean) {
    const now = performance.now();
    this.#pausedMs += now - (this.#pausedAt ?? now);
    this.#pausedAt = paused ? now : null;
    queueMicrotask(() => this.#run());
  }

  #run() {
    const { signal } = this.#closed;
    if (signal.aborted) return;
    clearTimeout(this.#timer);
    const due = this.#room.advance(this.#now());
    if (due !== undefined && this.#pausedAt === null) {
      this.#timer = setTimeout(() => this.#run(), Math.ceil(due - this.#now()));
    }
    // The listener may close this transport, and so free the room, on any message.
    while (!signal.aborted) {
      const text = this.#room.outgoing();
      if (text === undefined) break;
      this.#deliver(JSON.parse(text), text);
    }
  }

  #deliver(message: ServerMessage, text: string) {
    if (message.type === "error" && isFinal(message.code)) this.#listener.ended(message.code);
    else this.#listener.heard(message, text);
  }
}
