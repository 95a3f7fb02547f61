// One request to the leaderboards.

import type { LeaderboardRequest } from "../../gen/types.js";
import { api } from "../../net/api.ts";
import { credentials } from "../../storage/identity.ts";
import { user } from "../../store/index.ts";
import { asPerson } from "../person.ts";

export async function askBoards(request: LeaderboardRequest) {
  const call = () => api.boards({ ...credentials(), name: user.settings.name, request });
  return navigator.onLine ? asPerson(call) : ({ value: undefined, trouble: "offline" } as const);
}
