// What the scenes show of one match: while it is played, and as its result. Its controller makes and changes both.

import { modes } from "../gen/catalogue.ts";
import type {
  Downfall,
  Entrant,
  GameEvent,
  GoalView,
  Item,
  Judged,
  MapSheet,
  MatchResult,
  Mode,
  MonsterView,
  SeatConnection,
  StageResult,
  Verdict,
  View,
} from "../gen/types.js";
import type { StageGain } from "./adventure.ts";
import { reactive } from "./reactive.ts";
import type { ReplayFile } from "./replay.ts";
import type { ShelfTrouble } from "./trouble.ts";

/** A change in any of these draws a player's row again. */
export const HUD_FIELDS = [
  "seat",
  "state",
  "mount",
  "power",
  "bubbles",
  "speed",
  "bag",
  "hand",
  "returns",
  "points",
  "crowned",
] as const;

export type HudPlayer = Pick<View["players"][number], (typeof HUD_FIELDS)[number] | "ghost">;

/** What the panel beside a board shows. */
export class Hud {
  /** Whole seconds left in the round; null until the first frame. */
  remaining: number | null = null;
  /** 3, 2, 1, then 0 for a moment ("GO"), then null. */
  countdown: number | null = null;
  /** The match is held for players to return. */
  waiting = false;
  players: HudPlayer[] = [];
  tide = false;
  /** Sudden death. */
  overtime = false;
  /** Each team with its points or its pearls, in a mode that counts them. */
  tally: [team: number, count: number][] | null = null;
  /** What a stage asks, and how that stands. */
  goal: Pick<GoalView, "kind" | "meters"> | null = null;
  boss: Pick<MonsterView, "species" | "health" | "full" | "phase"> | null = null;
  /** Round trip in ms, as this page measures it; null in practice. */
  ping: number | null = null;
  /** Nothing has come from the room for a while. */
  stalled = false;
}

/** The kinds of event that the feed tells of: between players, and of a stage's goal. */
const PLAYER_NEWS = ["trapped", "popped", "freed", "stole", "delivered"] as const;
const GOAL_NEWS = ["wave", "bitten", "gathered", "boarded"] as const;

export type GoalEvent = Extract<GameEvent, { kind: (typeof GOAL_NEWS)[number] }>;
export type FeedEvent = Extract<GameEvent, { kind: (typeof PLAYER_NEWS)[number] }> | GoalEvent;

export const isGoalEvent = (event: GameEvent): event is GoalEvent =>
  GOAL_NEWS.some((kind) => kind === event.kind);
export const isFeedEvent = (event: GameEvent): event is FeedEvent =>
  isGoalEvent(event) || PLAYER_NEWS.some((kind) => kind === event.kind);

type GroundTip = "ice" | "spikes" | "portal" | "tough-box" | "cannon";
/** An item that I have just picked up for the first time, or what has just begun. */
export type MatchTip = Item | GroundTip | "ghost" | "tide" | "overtime" | "laden" | "caught";

export class MatchState {
  number;
  mode;
  map;
  /** The file of its stage, unless that ships with the game. */
  stageText;
  roster: Entrant[] = [];
  /** Mine; null while watching. */
  seat: number | null = null;
  hud = reactive(new Hud());
  /** Of each person who is connected, as the room grades it. None in practice. */
  connections: SeatConnection[] = [];
  /** Someone at this screen has a poor one, and is being told what helps. */
  advising = false;
  /** What has just happened, oldest first. */
  feed: { id: number; event: FeedEvent }[] = [];
  tip: MatchTip | null = null;
  /** A watcher may still guess the winner. */
  takesGuesses = false;
  /** The seat that my emotes cheer while I watch. */
  cheered: number | undefined = undefined;
  /** Why I went out. */
  downfall: Downfall | null = null;
  /** The last seconds before that, shown again from this `performance.now()`. */
  killCam: { from: number; playing: boolean } | null = null;
  /** The player looks at a big screen, and the board here is not drawn. */
  isController = false;
  /** The room has told its result. */
  isOver = false;
  /** The pop that ended it is playing slowly. */
  slowMotion = false;
  /** How the match would go into the record if I left, as of when that was last asked. */
  ifLeft: Verdict | null = null;
  /** The one that stands over the board. */
  dialog: "leave" | "last-result" | "menu" | "chat" | null = null;

  constructor({
    number,
    mode,
    map,
    stageText,
  }: { number: number; mode: Mode; map: MapSheet; stageText?: string }) {
    this.number = number;
    this.mode = mode;
    this.map = map;
    this.stageText = stageText;
  }
}

/** A stage, by its id if it ships with the game, and otherwise by its file. */
export type WhichStage = Pick<StageResult, "id" | "text">;

/** A finished match as the rules judge it for one seat, which is null for a watcher. */
export type JudgedMatch = Pick<MatchResult, "mode" | "roster" | "scores" | "decision"> &
  Judged & {
    seat: number | null;
    /** What each earned, in the order of the roster, where a series or a club counts that. */
    points?: number[];
    benchPoints: number;
    stage?: WhichStage;
  };

export type ResultState = JudgedMatch & {
  number: number;
  stage?: StageResult;
  /** The watchers who guessed a winner. */
  guessers: string[];
  /** If this player has played a stop of the adventure. */
  gain: StageGain | null;
  /** Until the room shows again; null once the player has chosen to stay. */
  secondsLeft: number | null;
  /** Once it has been written. */
  file: ReplayFile | null;
  /** What became of the match in the player's record. */
  counted: { id: string; trouble: ShelfTrouble | null } | null;
};

export const isWatching = ({ roster }: Pick<MatchState, "roster">, member: number | null) =>
  member !== null && roster.every((entrant) => entrant.member !== member);

/** Against the game, everyone wins or nobody does. */
export const isGuessing = ({ takesGuesses, mode }: Pick<MatchState, "takesGuesses" | "mode">) =>
  takesGuesses && modes[mode].teams > 1;
