// A loopback TCP proxy that makes the server seem far away, and counts what comes down.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { Transform } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "../support/random.js";

const PACKET_BYTES = 2800;
/** A timer that fires this late has not left the link idle. */
const TIMER_SLACK_MS = 3;

/**
 * The round trip is `roundTrip` ms, give or take `jitter`. Both may be changed while it runs.
 * With `bytesPerMs`, all connections share a link of that speed downward, and each takes a round trip to open.
 * While `stalls` is set to `{share, least, most}`, that share of the segments each way is held for so many ms more.
 * All that follows waits behind it, as when TCP sends a lost segment again.
 */
export async function startProxy(server, { roundTrip, jitter, bytesPerMs, seed = 150 }) {
  const random = seededRandom(seed);
  const sockets = new Set();
  const proxy = { roundTrip, jitter, stalls: null, downloaded: 0, requests: 0 };

  function forward(from, to) {
    const waiting = [];
    let passed = Promise.resolve();
    const pass = (action) => {
      const { share, least, most } = proxy.stalls ?? {};
      const stall = share && random() < share && sleep(least + random() * (most - least));
      passed = passed.then(() => stall).then(action);
    };
    const later = (action) => {
      waiting.push(action);
      // Each timer lets the oldest chunk through, which keeps the order.
      setTimeout(() => pass(waiting.shift()), (proxy.roundTrip + (random() * 2 - 1) * proxy.jitter) / 2);
    };
    sockets.add(from);
    from.on("data", (chunk) => later(() => to.write(chunk)));
    from.on("close", () => later(() => to.end()));
    from.on("error", () => to.destroy());
  }

  let freeAt = 0;
  /** Each connection has one packet on the link at a time, so that they share it evenly. */
  const narrowed = () =>
    new Transform({
      async transform(chunk, _, done) {
        for (let at = 0; at < chunk.length; at += PACKET_BYTES) {
          const packet = chunk.subarray(at, at + PACKET_BYTES);
          freeAt = Math.max(freeAt, performance.now() - TIMER_SLACK_MS) + packet.length / bytesPerMs;
          if (freeAt > performance.now()) await sleep(freeAt - performance.now());
          this.push(packet);
        }
        done();
      },
    });

  const listener = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: "127.0.0.1", port: Number(new URL(server.url).port), noDelay: true });
    far.on("error", () => near.destroy());
    far.on("data", (chunk) => {
      proxy.downloaded += chunk.length;
    });
    near.on("data", (chunk) => {
      proxy.requests += /^(GET|POST) \//.test(chunk.toString("latin1", 0, 6));
    });
    if (bytesPerMs) near.pause();
    forward(near, far);
    forward(bytesPerMs ? far.pipe(narrowed()) : far, near);
    if (bytesPerMs) setTimeout(() => near.resume(), roundTrip);
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  proxy.url = `http://127.0.0.1:${listener.address().port}`;
  proxy.stop = () => {
    for (const socket of sockets) socket.destroy();
    listener.close();
  };
  return proxy;
}
