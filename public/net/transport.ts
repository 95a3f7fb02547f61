// The way to a room or the lobby: a socket, or the room itself running in this page.
// This folder moves messages. It must not know about the store, the scenes or what a message means.

import type { ClientMessage, QuestProgress, ScoredRun, ServerMessage } from "../gen/types.js";
import type { Link, Trouble } from "../store/index.ts";

/** What a relay sends. Each message comes with its age in ms. */
export type Batch = { type: "batch"; messages: [age: number, message: ServerMessage][] };

export type Transport = {
  /** Dropped unless the way is open. */
  send: (text: string) => void;
  /** The match's time at this `performance.now()`. */
  clock: (pageTime: number) => number;
  /** Whether a moment's silence is already suspect. */
  expectTicks: (expected: boolean) => void;
  /** Stops the room's clock, or starts it again. Only a room in this page can. */
  pause?: (paused: boolean) => void;
  /** A further way into a room in this page, for someone else at the same screen. */
  branch?: (listener: Listener<ServerMessage>) => Transport;
  /** How far a challenge has got, in a room in this page that is one. */
  questProgress?: () => QuestProgress | null;
  /** The try as it stands, in a room in this page that is a trial's, if a leaderboard would take it. */
  run?: () => ScoredRun | null;
  /** The log of the last match that a room in this page finished, as the plaza takes it for proof. */
  proof?: () => string | null;
  /** Times a heartbeat, in ms. It never settles if the socket is lost meanwhile. */
  roundTrip?: () => Promise<number>;
  /** Now, rather than after the back-off. */
  retry: () => void;
  /** For good; the listener hears no more. */
  close: () => void;
};

/** A transport calls these later, never from its constructor or from `send`. */
export type Listener<Message> = {
  /** The first message of each connection. */
  greet: () => ClientMessage;
  heard: (message: Message, text: string) => void;
  changed: (link: Link) => void;
  /** For a reason that trying again cannot mend. */
  ended: (trouble: Trouble) => void;
};
