// One request to the leaderboards.

import type { LeaderboardReply, LeaderboardRequest } from "../../gen/types.js";
import { ask } from "../../net/api.ts";
import { credentials } from "../../storage/identity.ts";
import { user } from "../../store/index.ts";
import { asPerson } from "../person.ts";

/** Enough for a replay on a slow line. */
const PATIENCE_MS = 20_000;

export async function askBoards(request: LeaderboardRequest) {
  const call = () => {
    const body = { ...credentials(), name: user.settings.name, request };
    return ask<LeaderboardReply>("POST", "/api/boards", body, { patience: PATIENCE_MS });
  };
  return navigator.onLine ? asPerson(call) : ({ value: undefined, trouble: "offline" } as const);
}
