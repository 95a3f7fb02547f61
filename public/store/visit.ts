// One stay in one room. Outside rooms every field is as it starts.

import type { Challenge, ChatLine, Emote, QuestProgress, RoomView, Trial, Watching } from "../gen/types.js";
import type { Stop } from "./adventure.ts";
import type { MatchState, ResultState } from "./match.ts";
import { reactive } from "./reactive.ts";
import { IDLE } from "./trouble.ts";

/** What someone on the sofa plays with: the other half of the keyboard, or the gamepad of this number. */
export type Source = "keys" | number;

export class VisitState {
  link = IDLE;
  /** The room runs in this page. */
  practice = false;
  /** It tries a map from that scene, so it leads back there, and its matches are neither counted nor shelved. */
  playtest: "editor" | "plaza" | null = null;
  /** It is this stop of the adventure, played alone, so it leads back to the chart. */
  stage: Stop | null = null;
  /** The challenge or that stage, as its leaderboard names it. */
  trial: Trial | null = null;
  /** There is something of the room to show. */
  inside = false;
  room: RoomView | null = null;
  /** My member id. */
  me: number | null = null;
  /** Why I have no seat. */
  watching: Watching | null = null;
  /** A big screen shows this room, large enough to play by. */
  featured = false;
  /** Oldest first. */
  chat: { id: number; line: ChatLine }[] = [];
  /** Who came in during the last 3 s. */
  entrances: { member: number; id: number }[] = [];
  /** The faces that members are making, oldest first. A watcher's may cheer a `seat`. */
  emotes: { member: number; emote: Emote; seat?: number }[] = [];
  /** The same of the bots in a match. */
  botEmotes: { seat: number; emote: Emote }[] = [];
  /** The seats that those without one are cheering, and how often they have since they began. */
  crowdCheers: { seat: number; count: number }[] = [];
  /** The others who play at this screen, each a member of the room. One who watches a match may back a seat. */
  sofa: { source: Source; member: number | null; backed?: number }[] = [];
  /** The dialog in which they join is open. */
  sofaShown = false;
  /** When the next match starts by itself, by `performance.now()`. */
  startsAt: number | null = null;
  /** The room has refused my last change of settings, which would end its series. */
  askingToEndSeries = false;
  /** The first match of the last series whose podium has been shown. */
  podiumSeen: number | null = null;
  /** The one that is being played, and how far it has got. */
  challenge: Challenge | null = null;
  questProgress: QuestProgress = { score: 0, met: false };
  /** Set in the scene match, and in its result. */
  match: MatchState | null = null;
  /** Set in the scene result. */
  result: ResultState | null = null;
  /** The latest in this room, to look at again. */
  lastResult: ResultState | null = null;
}

export const visit = reactive(new VisitState());
