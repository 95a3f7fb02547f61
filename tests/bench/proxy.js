// A loopback TCP proxy that makes the server seem far away, and counts what comes down.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { seededRandom } from "../support/random.js";

/** The round trip is `roundTrip` ms, give or take `jitter`. Both may be changed while it runs. */
export async function startProxy(server, { roundTrip, jitter }) {
  const random = seededRandom(150);
  const sockets = new Set();
  const proxy = { roundTrip, jitter, downloaded: 0 };

  function forward(from, to) {
    const waiting = [];
    const later = (action) => {
      waiting.push(action);
      // Each timer lets the oldest chunk through, which keeps the order.
      setTimeout(() => waiting.shift()(), (proxy.roundTrip + (random() * 2 - 1) * proxy.jitter) / 2);
    };
    sockets.add(from);
    from.on("data", (chunk) => later(() => to.write(chunk)));
    from.on("close", () => later(() => to.end()));
    from.on("error", () => to.destroy());
  }

  const listener = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: "127.0.0.1", port: Number(new URL(server.url).port), noDelay: true });
    far.on("data", (chunk) => {
      proxy.downloaded += chunk.length;
    });
    forward(near, far);
    forward(far, near);
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  proxy.url = `http://127.0.0.1:${listener.address().port}`;
  proxy.stop = () => {
    for (const socket of sockets) socket.destroy();
    listener.close();
  };
  return proxy;
}
