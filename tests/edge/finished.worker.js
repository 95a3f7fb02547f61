// Runs inside workerd, around the test build: it plays a match again, fails deliveries, and reads and plants a room's row.

import { verifyMatch } from "./build/index.js";
import game, { Room as RealRoom, Site as RealSite } from "./entry.js";

export { Club, Cup, Leaderboard, Lobby, Player, Plaza, Relay } from "./entry.js";

let refused = 0;

export class Room extends RealRoom {
  row() {
    return this.ctx.storage.kv.get("room");
  }

  async plant(row) {
    await this.ctx.storage.put("room", row);
    await this.ctx.storage.sync();
    this.ctx.abort("the test has rolled back a deploy");
  }

  ring() {
    this.alarm();
  }
}

export class Site extends RealSite {
  /** It takes the first delivery, but its answer is lost. */
  async ask(question) {
    const answer = await super.ask(question);
    if (question.startsWith('{"Finished"') && refused++ === 0) throw new Error("the test loses this answer");
    return answer;
  }
}

export default {
  async fetch(request, env, context) {
    const [, method, code] = new URL(request.url).pathname.match(/^\/api\/test\/(\w+)\/?(\w*)/) ?? [];
    if (!method) return game.fetch(request, env, context);
    const body = await request.text();
    if (method === "verify") return new Response(verifyMatch(body));
    return new Response(await env.ROOM.getByName(code)[method](body).catch(String));
  },
};
