// Runs inside workerd, around the real worker/entry.js. It stands in for what only the platform can do:
// fail the lobby, lose or repeat an alarm, and let minutes pass. probe.js is the test's side of it.

import { WorkerEntrypoint } from "cloudflare:workers";
import game, { Lobby as RealLobby, Room as RealRoom } from "./entry.js";

const conditions = { lobby: "working", alarmsLost: false, skippedMs: 0 };
let wakings = 0;

const realNow = Date.now;
Date.now = () => realNow() + conditions.skippedMs;

export class Room extends RealRoom {
  constructor(state, env) {
    super(state, env);
    wakings += 1;
    const realHeartbeat = state.getWebSocketAutoResponseTimestamp.bind(state);
    state.getWebSocketAutoResponseTimestamp = (socket) => {
      const at = realHeartbeat(socket);
      return at && new Date(at.getTime() + conditions.skippedMs);
    };
  }

  alarm() {
    if (!conditions.alarmsLost) super.alarm();
  }

  ring() {
    super.alarm();
  }
}

export class Lobby extends RealLobby {
  ask(question) {
    if (conditions.lobby === "failing") throw new Error("the test has the lobby fail");
    if (conditions.lobby === "hanging") return scheduler.wait(600_000);
    return super.ask(question);
  }

  async lose() {
    await this.ctx.storage.deleteAll();
    await this.ctx.storage.sync();
    this.ctx.abort("the test has the lobby lost");
  }
}

export default class extends WorkerEntrypoint {
  async fetch(request) {
    if (new URL(request.url).pathname !== "/api/probe") return game.fetch(request, this.env, this.ctx);
    const { ring, loseLobby, ...changes } = await request.json();
    Object.assign(conditions, changes);
    if (ring) await this.env.ROOM.getByName(ring).ring();
    // An object that aborts fails the call that it is in.
    if (loseLobby) await Promise.allSettled([this.env.LOBBY.getByName("lobby").lose()]);
    return Response.json({ wakings });
  }
}
