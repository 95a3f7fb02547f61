// The two ways to watch a room without a seat: on its own socket as a screen, or through its relay.

import { BATCH_MS } from "../gen/catalogue.ts";
import type { ServerMessage } from "../gen/types.js";
import { api } from "./api.ts";
import { roomSocket, Socket } from "./socket.ts";
import type { Batch, Listener, Transport } from "./transport.ts";

/** A relayed message is told this long after it was sent: the oldest of a batch, and a little for a late batch. */
const DELAY_MS = BATCH_MS + 100;

export const screenSocket = roomSocket;

/** The listener hears a batch's messages one by one, as far apart as the room sent them. */
export function relaySocket(code: string, listener: Listener<ServerMessage>): Transport {
  const waiting: { at: number; message: ServerMessage }[] = [];
  let timer = 0;

  function tell(until = performance.now()) {
    clearTimeout(timer);
    while (waiting.length > 0 && waiting[0].at <= until) {
      const [{ message }] = waiting.splice(0, 1);
      listener.heard(message, JSON.stringify(message));
    }
    if (waiting.length > 0) timer = setTimeout(() => tell(), waiting[0].at - performance.now());
  }

  const route = { path: `/api/rooms/${code}/watch`, enquire: () => api.room(code), briskMs: Infinity };
  const socket = new Socket<Batch | ServerMessage>(route, {
    greet: () => listener.greet(),
    changed: (link) => listener.changed(link),
    ended(trouble) {
      tell(Infinity);
      listener.ended(trouble);
    },
    heard(batch) {
      if (batch.type !== "batch") return;
      const sent = performance.now() + DELAY_MS;
      waiting.push(...batch.messages.map(([age, message]) => ({ at: sent - age, message })));
      tell();
    },
  });
  return {
    send: (text) => socket.send(text),
    clock: (pageTime) => pageTime,
    expectTicks: (expected) => socket.expectTicks(expected),
    retry: () => socket.retry(),
    close() {
      waiting.length = 0;
      socket.close();
    },
  };
}
