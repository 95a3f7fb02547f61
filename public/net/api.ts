// The HTTP side of the server.

import type {
  ClubCall,
  ClubResponse,
  CreateCup,
  CupHandOver,
  CupSummary,
  ErrorCode,
  LeaderboardCall,
  LeaderboardReply,
  PlayerCall,
  PlayerResponse,
  PlazaCall,
  PlazaReply,
  QuickJoin,
  RoomSummary,
} from "../gen/types.js";
import type { Trouble } from "../store/index.ts";
import { USUAL_RULES } from "../store/settings.ts";

export type Answer<T> = { value: T; trouble?: undefined } | { value?: undefined; trouble: Trouble };

/** A request to a room that has panicked never settles. */
const TIMEOUT_MS = 8000;
/** Enough for the largest request or answer on a slow line. */
const SYNC_TIMEOUT_MS = 60_000;
/** Enough for a club of 300, or for a replay, on a slow line. */
const REPLAY_TIMEOUT_MS = 20_000;
const TOO_MANY_REQUESTS = 429;

export const noAnswer = (): Trouble => (navigator.onLine ? "unreachable" : "offline");

export async function ask<T>(
  method: "GET" | "POST",
  path: string,
  content?: object,
  { patience = TIMEOUT_MS, ...init }: RequestInit & { patience?: number } = {},
): Promise<Answer<T>> {
  const response = await fetch(path, {
    ...init,
    method,
    body: JSON.stringify(content),
    signal: AbortSignal.timeout(patience),
  }).catch(() => null);
  if (!response) return { trouble: noAnswer() };
  const body: (T & { error?: ErrorCode; reason?: ErrorCode }) | null = await response
    .json()
    .catch(() => null);
  if (body?.error) return { trouble: body.reason ?? body.error };
  if (body && response.ok) return { value: body };
  // Over the day's allowance, Cloudflare answers in the Worker's place, with a page of its own.
  return { trouble: response.status === TOO_MANY_REQUESTS ? "over-quota" : "unreachable" };
}

export const api = {
  health: (): Promise<Answer<{ inviteOrigin: string | null }>> => ask("GET", "/api/health"),
  createRoom: (): Promise<Answer<{ code: string }>> => ask("POST", "/api/rooms", { rules: USUAL_RULES }),
  quickJoin: (who: QuickJoin): Promise<Answer<{ code: string }>> =>
    ask("POST", `/api/quick-join?rules=${USUAL_RULES}`, who),
  me: (call: PlayerCall): Promise<Answer<PlayerResponse>> =>
    ask("POST", "/api/me", call, {
      patience: call.request.type === "sync" ? SYNC_TIMEOUT_MS : TIMEOUT_MS,
      keepalive: call.request.type === "left",
    }),
  club: (call: ClubCall): Promise<Answer<ClubResponse>> =>
    ask("POST", "/api/clubs", call, { patience: REPLAY_TIMEOUT_MS }),
  boards: (call: LeaderboardCall): Promise<Answer<LeaderboardReply>> =>
    ask("POST", "/api/boards", call, { patience: REPLAY_TIMEOUT_MS }),
  plaza: (call: PlazaCall): Promise<Answer<PlazaReply>> =>
    ask("POST", "/api/plaza", call, { patience: REPLAY_TIMEOUT_MS }),
  createCup: (cup: CreateCup): Promise<Answer<{ code: string }>> => ask("POST", "/api/cups", cup),
  cup: (code: string): Promise<Answer<CupSummary>> => ask("GET", `/api/cups/${code}`),
  handOverCup: (code: string, persons: CupHandOver): Promise<Answer<CupSummary>> =>
    ask("POST", `/api/cups/${code}/hand-over`, persons),
  room: (code: string): Promise<Answer<RoomSummary>> => ask("GET", `/api/rooms/${code}`),
};
