// The real room, compiled to wasm and run in this page. Its clock stands still while it is paused.

import type { ServerMessage, Trial } from "../gen/types.js";
import { LocalRoom } from "../gen/wasm/bubble_practice.js";
import { isFinal } from "./closing.ts";
import type { Listener, Transport } from "./transport.ts";

/** The room lasts until this first way into it is closed. With a `trial`, its first match is that. */
export const localRoom = (listener: Listener<ServerMessage>, trial: Trial | null) =>
  new Host(trial).connect(listener);

class Host {
  #timer = 0;
  #pausedMs = 0;
  #pausedAt: number | null = null;
  #room: LocalRoom | null;
  #listeners = new Map<number, Listener<ServerMessage>>();
  #sockets = 0;

  constructor(trial: Trial | null) {
    const now = this.#now();
    this.#room = trial ? (LocalRoom.trial(JSON.stringify(trial), now) ?? null) : new LocalRoom(now);
  }

  connect(listener: Listener<ServerMessage>): Transport {
    const socket = this.#sockets++;
    if (socket > 0) this.#room?.open(socket, this.#now());
    this.#listeners.set(socket, listener);
    const send = (text: string) => {
      if (this.#listeners.has(socket)) this.#room?.send(text, this.#now(), socket);
      queueMicrotask(() => this.#run());
    };
    queueMicrotask(() => {
      if (!this.#listeners.has(socket)) return;
      listener.changed({ status: "open", attempt: 0, trouble: null });
      send(JSON.stringify(listener.greet()));
    });
    return {
      send,
      clock: (pageTime) => this.#clock(pageTime),
      pause: (paused) => this.#pause(paused),
      questProgress: () => JSON.parse(this.#room?.progress() ?? "null"),
      run: () => JSON.parse(this.#room?.run() ?? "null"),
      proof: () => this.#room?.proof() ?? null,
      branch: (other) => this.connect(other),
      close: () => (socket === 0 ? this.#close() : void this.#listeners.delete(socket)),
      // Nothing lies between the page and this room, so there is nothing to watch and nothing to retry.
      expectTicks() {},
      retry() {},
    };
  }

  #close() {
    clearTimeout(this.#timer);
    this.#listeners.clear();
    this.#room?.free();
    this.#room = null;
  }

  #clock(pageTime: number) {
    return (this.#pausedAt ?? pageTime) - this.#pausedMs;
  }

  #now() {
    return this.#clock(performance.now());
  }

  #pause(paused: boolean) {
    const now = performance.now();
    this.#pausedMs += now - (this.#pausedAt ?? now);
    this.#pausedAt = paused ? now : null;
    queueMicrotask(() => this.#run());
  }

  #run() {
    clearTimeout(this.#timer);
    const due = this.#room?.advance(this.#now());
    if (due !== undefined && this.#pausedAt === null) {
      this.#timer = setTimeout(() => this.#run(), Math.ceil(due - this.#now()));
    }
    // A listener may close its way, and so free the room, on any message.
    while (this.#room) {
      const [sockets, text] = [this.#room.addressees(), this.#room.outgoing()];
      if (text === undefined) break;
      const message: ServerMessage = JSON.parse(text);
      for (const socket of sockets) {
        const listener = this.#listeners.get(socket);
        if (message.type === "error" && isFinal(message.code)) listener?.ended(message.code);
        else listener?.heard(message, text);
      }
    }
  }
}
