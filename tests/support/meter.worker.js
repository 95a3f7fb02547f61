// The real Worker with meters on it, run in place of worker/entry.js. /api/meter reads them.

import { env } from "cloudflare:workers";

const counts = { worker: 0, calls: 0, alarms: 0, messages: 0, rows: 0, bytes: 0 };

let memory;
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, args) {
    const instance = new Instance(...args);
    memory = instance.exports.memory;
    return instance;
  },
});
const entry = await import("./entry.js");

function count(target, method, counter) {
  const original = target[method];
  target[method] = function (...args) {
    counts[counter]++;
    if (method === "put") counts.bytes += args[1].length;
    return original.apply(this, args);
  };
}

// Each call takes a stub of its own. An object's `ask` would also count the answers that it hands to itself, which are no requests.
count(Object.getPrototypeOf(env.ROOM), "getByName", "calls");

function metered(Base) {
  class Metered extends Base {
    constructor(ctx, env) {
      for (const write of ["put", "delete", "deleteAll", "setAlarm"]) count(ctx.storage, write, "rows");
      super(ctx, env);
    }
  }
  const counters = { webSocketClose: "calls", alarm: "alarms", webSocketMessage: "messages" };
  for (const [method, counter] of Object.entries(counters)) count(Metered.prototype, method, counter);
  return Metered;
}

export const Room = metered(entry.Room);
export const Relay = metered(entry.Relay);
export const Lobby = metered(entry.Lobby);
export const Site = metered(entry.Site);
export const Player = metered(entry.Player);
export const Club = metered(entry.Club);
export const Cup = metered(entry.Cup);
export const Leaderboard = metered(entry.Leaderboard);
export const Plaza = metered(entry.Plaza);

export default {
  fetch(request, env, ctx) {
    if (new URL(request.url).pathname === "/api/meter")
      return Response.json({ ...counts, memory: memory.buffer.byteLength });
    counts.worker++;
    return entry.default.fetch(request, env, ctx);
  },
};
