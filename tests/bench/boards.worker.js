// Runs inside workerd, around worker/entry.js, and times each pulse of a leaderboard. Locally the clock runs while code does.

import game, * as entry from "./entry.js";

export { Club, Cup, Lobby, Player, Plaza, Relay, Room, Site } from "./entry.js";

const slices = [];

export class Leaderboard extends entry.Leaderboard {
  constructor(state, env) {
    super(state, env);
    const alone = state.blockConcurrencyWhile.bind(state);
    state.blockConcurrencyWhile = (pulse) =>
      alone(() => {
        const began = performance.now();
        const done = pulse();
        slices.push(performance.now() - began);
        return done;
      });
  }
}

export default {
  fetch: (request, env, context) =>
    request.url.endsWith("/api/slices") ? Response.json(slices.splice(0)) : game.fetch(request, env, context),
};
