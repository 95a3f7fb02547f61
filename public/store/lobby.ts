import type { OnlinePlayer, RoomSummary } from "../gen/types.js";
import { reactive } from "./reactive.ts";
import { IDLE } from "./trouble.ts";

export class LobbyState {
  link = IDLE;
  rooms: RoomSummary[] = [];
  players: OnlinePlayer[] = [];
  online = 0;
  /** The operator's. */
  notice: string | null = null;
}

export const lobby = reactive(new LobbyState());
