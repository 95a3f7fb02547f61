// The page's wasm in Node, playing a practice match on virtual time. game/page/examples/seeded.rs does the same natively.

import { wasm } from "./wasm.js";

/** Yields each message of the room with the ms that its tick took. The one human stands still. */
export async function* playAlone(seed, level, settings = {}) {
  const room = wasm.LocalRoom.seeded(seed, 0);
  room.send('{"type": "hello", "version": 2, "name": "A"}', 0);
  room.send(JSON.stringify({ type: "configure", level, ...settings }), 0);
  room.send('{"type": "start"}', 0);
  for (let now = 0; ; ) {
    const from = performance.now();
    const next = room.advance(now);
    const ms = performance.now() - from;
    for (let text = room.outgoing(); text; text = room.outgoing()) {
      const message = JSON.parse(text);
      yield { text, message, ms };
      if (message.type === "result") return;
      if (message.type === "tick") room.send(`{"type": "ack", "tick": ${message.t}}`, now);
    }
    now = next;
  }
}
