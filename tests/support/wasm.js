// The page's two wasm modules in Node.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inGen } from "../../scripts/lib/paths.js";

async function load(name) {
  const exports = await import(pathToFileURL(inGen(`wasm/bubble_${name}.js`)));
  exports.initSync({ module: readFileSync(inGen(`wasm/bubble_${name}_bg.wasm`)) });
  return exports;
}

export const wasm = { ...(await load("page")), ...(await load("practice")) };

/** Starts a match in a `LocalRoom` made at time 0, and yields each message with its `text` and a way to answer. */
export function* playLocally(room, hello, settings) {
  let now = 0;
  const send = (message) => room.send(JSON.stringify(message), now);
  try {
    send({ type: "hello", version: wasm.protocolVersion(), ...hello });
    if (settings) send({ type: "configure", ...settings });
    send({ type: "start" });
    for (;;) {
      const due = room.advance(now);
      for (let text = room.outgoing(); text; text = room.outgoing()) {
        const message = JSON.parse(text);
        yield { text, message, send };
        if (message.type === "result") return;
        if (message.type === "tick") send({ type: "ack", tick: message.t });
      }
      now = due;
    }
  } finally {
    room.free();
  }
}
