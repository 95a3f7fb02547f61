// Runs inside workerd, around the real Worker, and makes it behave as Cloudflare does and local workerd does not.
// POST /api/platform sets the conditions below.

import game, {
  Club as RealClub,
  Cup as RealCup,
  Leaderboard as RealLeaderboard,
  Lobby as RealLobby,
  Player as RealPlayer,
  Plaza as RealPlaza,
  Relay as RealRelay,
  Room as RealRoom,
  Site as RealSite,
} from "./entry.js";

const conditions = {
  /** So many calls to objects fail with these marks before they arrive. */
  failures: { count: 0, marks: {} },
  /** The calls that have been made. */
  calls: 0,
  /** The free quota that has run out: "requests", "rows read" or "rows written". */
  spent: null,
};

const overQuota = () => new Error(`Exceeded allowed ${conditions.spent} in Durable Objects free tier.`);

const real = {
  now: Date.now,
  setTimeout: setTimeout.bind(globalThis),
  clearTimeout: clearTimeout.bind(globalThis),
};
/** When each timer is due. It is gone only once its callback and the microtasks after that have run. */
const timers = new Map();

Date.now = () => Math.min(real.now(), ...timers.values());
globalThis.clearTimeout = (id) => timers.delete(id) && real.clearTimeout(id);
globalThis.setTimeout = (run, ms) => {
  const at = Date.now() + Math.max(ms, 0);
  const id = real.setTimeout(async () => {
    run();
    for (let turn = 0; turn < 100; turn++) await undefined;
    timers.delete(id);
  }, at - real.now());
  timers.set(id, at);
  return id;
};

function fallible(stub) {
  const method =
    (name) =>
    async (...values) => {
      conditions.calls += 1;
      if (conditions.spent === "requests") throw overQuota();
      if (conditions.failures.count-- > 0)
        throw Object.assign(new Error("the test fails a call"), conditions.failures.marks);
      return stub[name](...values);
    };
  return { ask: method("ask"), fetch: method("fetch") };
}

const withFallibleStubs = (namespace) =>
  new Proxy(namespace, {
    get: (_, key) => (key === "getByName" ? (name) => fallible(namespace.getByName(name)) : namespace[key]),
  });

const withQuotas = (Real) =>
  class extends Real {
    constructor(state, env) {
      const { storage } = state;
      for (const name of ["put", "setAlarm"]) {
        const write = storage[name].bind(storage);
        storage[name] = (...values) =>
          conditions.spent === "rows written" ? Promise.reject(overQuota()) : write(...values);
      }
      const list = storage.kv.list.bind(storage.kv);
      storage.kv.list = () => {
        if (conditions.spent === "rows read") throw overQuota();
        return list();
      };
      super(state, env);
    }
  };

export const Relay = withQuotas(RealRelay);
export const Lobby = withQuotas(RealLobby);
export const Site = withQuotas(RealSite);
export const Player = withQuotas(RealPlayer);
export const Club = withQuotas(RealClub);
export const Cup = withQuotas(RealCup);
export const Leaderboard = withQuotas(RealLeaderboard);
export const Plaza = withQuotas(RealPlaza);

export class Room extends withQuotas(RealRoom) {
  /** The chat line "stall" holds the thread for two seconds. */
  webSocketMessage(socket, message) {
    const end = real.now() + (message.includes('"stall"') ? 2000 : 0);
    while (real.now() < end);
    super.webSocketMessage(socket, message);
  }
}

export default {
  async fetch(request, env, context) {
    if (new URL(request.url).pathname === "/api/platform")
      return Response.json(Object.assign(conditions, await request.json()));
    return game.fetch(
      request,
      {
        ...env,
        ROOM: withFallibleStubs(env.ROOM),
        LOBBY: withFallibleStubs(env.LOBBY),
        SITE: withFallibleStubs(env.SITE),
      },
      context,
    );
  },
};
