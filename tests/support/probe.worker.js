// Runs inside workerd, around the real worker/entry.js. It stands in for what only the platform can do: fail the
// lobby, lose or repeat an alarm, and let time pass. It also divides one runtime into sites that share no object.
// probe.js is the test's side of it.

import { WorkerEntrypoint } from "cloudflare:workers";
import { makeClock } from "./clock.js";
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

const real = {
  now: Date.now,
  setTimeout: setTimeout.bind(globalThis),
  clearTimeout: clearTimeout.bind(globalThis),
};

/** How much later the runtime is told to ring the alarms of a stopped clock, so that it never does. */
const NEVER_MS = 365 * 86_400_000;

/** What a site's clocks are built on: real time, or a moment that lasts. */
const timeSource = (stoppedAt) =>
  stoppedAt
    ? { now: () => stoppedAt, setTimeout() {}, clearTimeout() {}, alarmDelay: NEVER_MS }
    : { ...real, alarmDelay: 0 };

/** The clock of the object that is running. The objects' methods are synchronous, so only one is. */
let current = real;

function onClock(clock, run) {
  const before = current;
  current = clock;
  try {
    return run();
  } finally {
    current = before;
  }
}

Date.now = () => current.now();
globalThis.clearTimeout = (id) => current.clearTimeout(id);
globalThis.setTimeout = (run, ms) => {
  const clock = current;
  return clock.setTimeout(() => onClock(clock, run), ms);
};

/** Each site's conditions and objects. A restart empties this, and PROBE then gives back the time and the conditions. */
const sites = new Map();

function siteNamed(name, { PROBE }) {
  const [prefix, rooms] = [name && `${name}/`, { wakings: 0, writes: 0, calls: 0 }];
  if (!sites.has(name)) sites.set(name, { ...PROBE, prefix, rooms, objects: new Map() });
  return sites.get(name);
}

/** The bindings as one site sees them. Each call to an object is counted in `counts`. */
function envOf(site, env, counts = { calls: 0 }) {
  const stubIn = (namespace) => (name) => {
    counts.calls += 1;
    return namespace.getByName(site.prefix + name);
  };
  const prefixed = (namespace) =>
    new Proxy(namespace, { get: (_, key) => (key === "getByName" ? stubIn(namespace) : namespace[key]) });
  const objects = ["ROOM", "RELAY", "LOBBY", "SITE", "PLAYER", "CLUB", "CUP", "LEADERBOARD", "PLAZA"].map(
    (name) => [name, prefixed(env[name])],
  );
  return { ...env, ...Object.fromEntries(objects) };
}

/** A class of entry.js, with each of its objects on a clock that can skip. */
function probed(Real, binding) {
  class Probed extends Real {
    constructor(state, env) {
      const [name, siteName = ""] = state.id.name.split("/").reverse();
      const site = siteNamed(siteName, env);
      Object.defineProperty(state, "id", { value: { name } });
      super(state, envOf(site, env, binding === "ROOM" ? site.rooms : undefined));
      const source = timeSource(site.stoppedAt);
      if (!site.objects.has(name))
        site.objects.set(name, { binding, clock: makeClock(source, site.skippedMs) });
      const { clock } = site.objects.get(name);
      Object.assign(this, { site, clock, source });

      // A skip runs one tick after another, with no time between them for the runtime to call back.
      state.blockConcurrencyWhile = (run) => run();

      // The runtime keeps the times of alarms and heartbeats by the real clock.
      const { storage } = state;
      this.setRealAlarm = storage.setAlarm.bind(storage);
      storage.setAlarm = (at, options) => this.setRealAlarm(at - clock.ahead + source.alarmDelay, options);
      const realHeartbeat = state.getWebSocketAutoResponseTimestamp.bind(state);
      state.getWebSocketAutoResponseTimestamp = (socket) => {
        const at = realHeartbeat(socket);
        return at && new Date(at.getTime() + clock.ahead);
      };
    }

    ring() {
      onClock(this.clock, () => super.alarm());
    }

    async skip(ms) {
      const { storage } = this.ctx;
      const alarm = await storage.getAlarm();
      const isDue = alarm !== null && alarm - this.source.alarmDelay - ms <= this.source.now();
      if (isDue) await storage.deleteAlarm();
      else if (alarm !== null) await this.setRealAlarm(alarm - ms, { allowUnconfirmed: true });
      await this.clock.skip(ms);
      if (isDue) this.alarm();
    }
  }
  for (const name of Object.getOwnPropertyNames(Object.getPrototypeOf(Real.prototype))) {
    if (name === "constructor") continue;
    Probed.prototype[name] = function (...values) {
      return onClock(this.clock, () => Real.prototype[name].apply(this, values));
    };
  }
  return Probed;
}

export class Room extends probed(RealRoom, "ROOM") {
  constructor(state, env) {
    super(state, env);
    const { rooms } = this.site;
    rooms.wakings += 1;
    for (const method of ["put", "delete", "deleteAll", "setAlarm"]) {
      const write = state.storage[method].bind(state.storage);
      state.storage[method] = (...values) => {
        rooms.writes += 1;
        return write(...values);
      };
    }
  }

  alarm() {
    if (!this.site.alarmsLost) super.alarm();
  }
}

/** A class whose objects fail or hang while the site's `condition` says so. */
const fallible = (Base, condition) =>
  class extends Base {
    ask(question) {
      if (this.site[condition] === "failing") throw new Error(`the test has the ${condition} fail`);
      if (this.site[condition] === "hanging") return scheduler.wait(600_000);
      return super.ask(question);
    }
  };

export const Relay = fallible(probed(RealRelay, "RELAY"), "relays");
export const Site = fallible(probed(RealSite, "SITE"), "siteObject");
export const Player = fallible(probed(RealPlayer, "PLAYER"), "players");
export const Club = fallible(probed(RealClub, "CLUB"), "clubs");
export const Cup = fallible(probed(RealCup, "CUP"), "cups");
export const Leaderboard = fallible(probed(RealLeaderboard, "LEADERBOARD"), "boards");
export const Plaza = fallible(probed(RealPlaza, "PLAZA"), "plaza");

export class Lobby extends fallible(probed(RealLobby, "LOBBY"), "lobby") {
  async lose() {
    await this.ctx.storage.deleteAll();
    await this.ctx.storage.sync();
    this.ctx.abort("the test has the lobby lost");
  }
}

export default class extends WorkerEntrypoint {
  async fetch(request) {
    const site = siteNamed(request.headers.get("Cookie")?.match(/test-site=([\w-]+)/)?.[1] ?? "", this.env);
    const env = envOf(site, this.env);
    if (new URL(request.url).pathname !== "/api/probe") return game.fetch(request, env, this.ctx);

    const { skip = 0, jump = 0, ring, loseLobby, ...conditions } = await request.json();
    Object.assign(site, conditions).skippedMs += skip + jump;
    for (const [name, { binding, clock }] of [...site.objects]) {
      clock.ahead += jump;
      if (skip) await env[binding].getByName(name).skip(skip);
    }
    if (ring) await env.ROOM.getByName(ring).ring();
    // An object that aborts fails the call that it is in.
    const lobbies = [...site.objects].filter(([, { binding }]) => loseLobby && binding === "LOBBY");
    await Promise.allSettled(lobbies.map(([name]) => env.LOBBY.getByName(name).lose()));
    return Response.json(site.rooms);
  }
}
