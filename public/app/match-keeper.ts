// Every match that is seen to its result becomes a replay on the shelf, unasked, and goes into the player's record.

import type { MatchResult, ServerMessage } from "../gen/types.js";
import { protocolVersion } from "../gen/wasm/bubble_page.js";
import { framesOf, type Heard, heardIn } from "../play/recorder.ts";
import { type Replay, replayOf } from "../play/replay.ts";
import { troubleOf } from "../storage/database.ts";
import { Journal } from "../storage/journal.ts";
import { bytesOf, Refusal, unpackObject } from "../storage/packing.ts";
import { REPLAY, writeReplay } from "../storage/replay-file.ts";
import { addMatch, listReplays } from "../storage/replay-shelf.ts";
import { getState, update } from "../store/store.ts";
import { countMatch } from "./record.ts";

/** A replay, its file, and when it was played. */
export type ReplayFile = { replay: Replay; bytes: Uint8Array<ArrayBuffer>; played: number };

type Recorded = { number: number; heard: Heard[]; journal: Journal<Heard> | null };

let last: ReplayFile | null = null;
let underWay: Recorded | null = null;

/** The last match that this page recorded, whether or not the shelf could take it. */
export const lastMatch = () => last;

/** Whether the viewer is to go on with the replay that a match broke into. It is asked once. */
export function takePausedReplay() {
  const { replayPaused } = getState();
  if (replayPaused) update({ replayPaused: false });
  return replayPaused;
}

export function writeJournal() {
  underWay?.journal?.write();
}

/** One for each stay in a room. */
export class MatchKeeper {
  #room;
  #member: number | null = null;
  #finished: number | null = null;

  /** @param room its code; none for practice, which a reload ends anyway */
  constructor(room: string | null) {
    this.#room = room;
    underWay = null;
  }

  heard(message: ServerMessage, text: string) {
    if (message.type === "welcome") this.#member = message.you;
    const result = message.type === "welcome" ? message.result : message.type === "result" && message;
    if (result) void this.#finish(result);
    if (message.type === "match" && message.number !== underWay?.number)
      underWay = this.#begin(message.number);
    const heard = heardIn(message, text);
    if (!heard) return;
    underWay?.heard.push(heard);
    underWay?.journal?.add(heard);
  }

  #begin(number: number): Recorded {
    const name = this.#room && [protocolVersion(), this.#room, this.#member, number].join("/");
    return { number, heard: [], journal: name ? new Journal(name) : null };
  }

  async #finish(result: MatchResult) {
    if (result.number === this.#finished) return;
    this.#finished = result.number;
    // The match may have ended while the page was reloading, and so be known only to the journal.
    const recorded = underWay?.number === result.number ? underWay : this.#begin(result.number);
    if (recorded === underWay) underWay = null;
    update({ recorded: false });
    const { daily, activity } = getState();
    const frames = framesOf([...((await recorded.journal?.earlier) ?? []), ...recorded.heard]);
    const [room, member, played] = [this.#room, this.#member, Date.now()];
    // A map on trial could be made to give anything.
    if (member !== null && activity !== "editor")
      void countMatch({ room, member, frames, result, played }, daily);
    if (frames.length === 0) return takeFromShelf(result).catch(console.warn);
    const seat = result.roster.find(({ member }) => member === this.#member)?.seat ?? null;
    await shelve(replayOf({ frames, result, seat }), played);
    await recorded.journal?.discard();
  }
}

async function shelve(replay: Replay, played: number) {
  const content = await writeReplay(replay);
  const match = { bytes: await bytesOf(content), played };
  last = { ...match, replay };
  update({ recorded: true });
  await addMatch(match).catch((error) =>
    update({ atRisk: { kind: "replay", trouble: troubleOf(error), map: replay.map, content } }),
  );
}

/** After a reload on the result, the match is the newest on the shelf, if this browser saw it at all. */
async function takeFromShelf({ outcome, scores }: MatchResult) {
  const [newest] = await listReplays();
  if (!newest) return;
  const { version, ...replay } = await unpackObject(new Blob([newest.bytes]), REPLAY, (why) => {
    throw new Refusal(`The newest replay cannot be read: ${why}`);
  });
  // One from before a deploy is still on the shelf, for the viewer to upgrade.
  if (version !== REPLAY.version) return;
  if (JSON.stringify(replay.result) !== JSON.stringify({ outcome, scores })) return;
  last = { bytes: newest.bytes, played: newest.played, replay };
  update({ recorded: true });
}
