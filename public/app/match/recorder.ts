// Every match that is seen to its result becomes a replay on the shelf, unasked, and a row in the player's record.
// So that leaving dodges no loss and loses no challenge, the row for that is written beforehand, and the result replaces it.

import type { Daily, FinishedMatch, RecordRow, ServerMessage } from "../../gen/types.js";
import { protocolVersion } from "../../gen/wasm/bubble_page.js";
import { judge, judgeUnfinished } from "../../play/index.ts";
import { framesOf, type Heard, heardIn } from "../../play/recorder.ts";
import { replayOf } from "../../play/replay.ts";
import { newId } from "../../storage/database.ts";
import { identity } from "../../storage/identity.ts";
import { Journal } from "../../storage/journal.ts";
import { noteLeft } from "../../storage/left-matches.ts";
import { bytesOf, Refusal, unpackObject } from "../../storage/packing.ts";
import { keepFinished } from "../../storage/record.ts";
import { REPLAY, writeReplay } from "../../storage/replay-file.ts";
import { keepMatch, listReplays } from "../../storage/replay-shelf.ts";
import {
  idIfLeft,
  myMember,
  type Played,
  page,
  type ReplayFile,
  type ResultState,
  visit,
} from "../../store/index.ts";
import { replaySender } from "../clubs.ts";
import { addProgress } from "../lessons.ts";
import { askServer } from "../person.ts";
import { reportUnsaved } from "../shelves.ts";

export class Recorder {
  /** A map in a playtest could be made to give anything. */
  #isPlaytest = visit.playtest;
  /** A person's second tab plays as a guest. */
  #counts = !this.#isPlaytest && !myMember()?.guest;
  #member = visit.me;
  /** What the ids of its rows begin with. */
  #name;
  #heard: Heard[] = [];
  /** None for practice, which a reload ends anyway. */
  #journal: Journal<Heard> | null = null;
  /** The row for leaving that this page last wrote, as JSON. */
  #left: string | undefined;
  /** The same, until it has been handed in. */
  #unsent: Played | null = null;
  #isOver = false;

  constructor(number: number) {
    const code = visit.practice ? null : visit.room?.code;
    this.#name = code ? `${code}/${number}/` : `${newId()}/`;
    if (code) this.#journal = new Journal([protocolVersion(), code, visit.me, number].join("/"));
  }

  add(message: ServerMessage, text: string) {
    const heard = heardIn(message, text);
    if (!heard) return;
    this.#heard.push(heard);
    this.#journal?.add(heard);
  }

  /** What it has stays in the journal, for a return to the match. */
  stop() {
    this.#journal?.close();
  }

  /** Notes what the record should get if the player left now, and gives the verdict of that. */
  async noteLeaving(daily: Daily | undefined) {
    const earlier = (await this.#journal?.earlier) ?? [];
    if (this.#isOver || !this.#counts || this.#member === null) return null;
    const row = judgeUnfinished(this.#member, daily, framesOf([...earlier, ...this.#heard]));
    // A page before this one may have written anything.
    const before = this.#left ?? (earlier.length > 0 ? undefined : "null");
    if (JSON.stringify(row) !== before) this.#noteLeft(row);
    return row?.verdict ?? null;
  }

  /** The room has given the match up, so it counts for nobody. */
  abandon() {
    if (!this.#isOver && this.#counts) this.#noteLeft(null);
    this.#isOver = true;
  }

  #noteLeft(row: RecordRow | null) {
    const id = idIfLeft(this.#name);
    this.#left = JSON.stringify(row);
    this.#unsent = row && { id, played: Date.now(), ...row };
    noteLeft(id, this.#unsent);
  }

  /** Sends the server the row for leaving, by a request that outlives the page. If that fails, the next visit brings it. */
  handIn() {
    const row = this.#unsent;
    this.#unsent = null;
    if (row && !this.#isOver && identity().isKept)
      void askServer({ type: "left", id: row.id, row: JSON.stringify(row) });
  }

  /** Gives the result its `counted` and its `file` as each is stored. */
  async save(finished: FinishedMatch, result: ResultState) {
    this.#isOver = true;
    const played = Date.now();
    const sendToClub = replaySender(result.number, finished.roster);
    // The match may have ended while the page was reloading, and so be known only to the journal.
    const frames = framesOf([...((await this.#journal?.earlier) ?? []), ...this.#heard]);
    if (this.#counts) this.#count(finished, frames, played, result);
    if (frames.length === 0) return findOnShelf(finished, result);
    const replay = replayOf({ ...finished, frames });
    const content = await writeReplay(replay);
    const file = { replay, bytes: await bytesOf(content), played };
    void sendToClub?.(file.bytes);
    if (this.#isPlaytest) result.file = file;
    else await shelve(file, content, result);
    await this.#journal?.discard();
  }

  #count(finished: FinishedMatch, frames: string[], played: number, result: ResultState) {
    const { row, signature } = judge(finished, frames);
    if (!row) return;
    if (row.verdict === "win") addProgress({ tutorial: "offered" });
    const id = this.#name + signature;
    void keepFinished({ id, played, ...row }, (trouble) => {
      result.counted = { id, trouble };
    });
  }
}

function offer(file: ReplayFile, result: ResultState) {
  result.file = file;
  page.lastReplay = file;
}

function shelve(file: ReplayFile, content: Blob, result: ResultState) {
  const { replay, bytes, played } = file;
  offer(file, result);
  const thing = { kind: "replay" as const, map: replay.map, content };
  return keepMatch({ bytes, played }, (trouble) => reportUnsaved(thing, trouble));
}

/** After a reload on the result, the match is the newest on the shelf, if this browser saw it at all. */
async function findOnShelf({ outcome, scores }: FinishedMatch, result: ResultState) {
  const [newest] = await listReplays();
  if (!newest) return;
  const { version, ...replay } = await unpackObject(new Blob([newest.bytes]), REPLAY, (why) => {
    throw new Refusal(`The newest replay cannot be read: ${why}`);
  });
  // One from before a deploy is still on the shelf, for the viewer to upgrade.
  if (version === REPLAY.version && JSON.stringify(replay.result) === JSON.stringify({ outcome, scores }))
    offer({ replay, bytes: newest.bytes, played: newest.played }, result);
}
