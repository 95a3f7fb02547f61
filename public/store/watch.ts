// A room as somebody without a seat sees it. There may be several at once, so none is a part of the page's own store.

import type { BestPlay, Cheer, Emote, Entrant, MapSheet, Mode, MomentKind, RoomView } from "../gen/types.js";
import type { Hud, JudgedMatch } from "./match.ts";
import type { Trouble } from "./trouble.ts";

/** A match's best play, with all that it takes to show it again. */
export type Highlight = Pick<BestPlay, "score" | "from" | "to"> & {
  deed: MomentKind;
  who: Entrant;
  victims: Entrant[];
  climax: BestPlay["climax"];
  mode: Mode;
  map: MapSheet;
  roster: Entrant[];
  /** A JSON array of the match's messages. */
  frames: string;
};

export type WatchedMatch = {
  number: number;
  mode: Mode;
  map: MapSheet;
  stageText?: string;
  roster: Entrant[];
  /** It moves only while a board shows the match. */
  hud: Hud;
  isOver: boolean;
  /** The best so far of what has been seen. */
  highlight: () => Highlight | null;
};

/** The watcher's own cheer shows at once, and is only counted when it comes back among the others. */
export type ShownCheer = Cheer & { id: number; isOwn?: boolean };

export class WatchState {
  code;
  room: RoomView | null = null;
  /** When the next match starts by itself, by `performance.now()`. */
  startsAt: number | null = null;
  /** It stays after its result, until the next begins. */
  match: WatchedMatch | null = null;
  result: JudgedMatch | null = null;
  /** While it is trying to connect again. */
  trouble: Trouble | null = null;
  /** Why there is nothing more to see. */
  ended: Trouble | null = null;
  /** From 0 to 1. */
  excitement = 0;
  /** How many watch through the relay, and the members who play by a screen. Only a screen is told of those. */
  audience: { watchers: number; controllers: number[] } = { watchers: 0, controllers: [] };
  /** Of the last moments, oldest first. */
  cheers: ShownCheer[] = [];
  /** How often each seat has been cheered in this match, since it has been watched. */
  cheered: Record<number, number> = {};
  /** The faces that the players are making. */
  emotes: { seat: number; emote: Emote }[] = [];

  constructor(code: string) {
    this.code = code;
  }
}
