// Every match that is seen to its result becomes a replay on the shelf, unasked, and a row in the player's record.

import type { FinishedMatch, RecordRow, ServerMessage } from "../../gen/types.js";
import { protocolVersion } from "../../gen/wasm/bubble_page.js";
import { judge } from "../../play/index.ts";
import { framesOf, type Heard, heardIn } from "../../play/recorder.ts";
import { replayOf } from "../../play/replay.ts";
import { hash } from "../../scenery/hash.ts";
import { changeShelves, newId, troubleOf } from "../../storage/database.ts";
import { Journal } from "../../storage/journal.ts";
import { bytesOf, Refusal, unpackObject } from "../../storage/packing.ts";
import { addPlayed } from "../../storage/record.ts";
import { REPLAY, writeReplay } from "../../storage/replay-file.ts";
import { addMatch, listReplays } from "../../storage/replay-shelf.ts";
import { page, type Replay, type ReplayFile, type ResultState, visit } from "../../store/index.ts";
import { addProgress } from "../lessons.ts";

export class Recorder {
  /** None for practice, which a reload ends anyway. */
  #code = visit.practice ? null : visit.room?.code;
  #heard: Heard[] = [];
  #journal: Journal<Heard> | null = null;

  constructor(number: number) {
    if (this.#code) this.#journal = new Journal([protocolVersion(), this.#code, visit.me, number].join("/"));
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

  /** Gives the result its `counted` and its `file` as each is stored. */
  async save(finished: FinishedMatch, result: ResultState) {
    const played = Date.now();
    // A map on trial could be made to give anything.
    const counts = page.activity !== "editor";
    // The match may have ended while the page was reloading, and so be known only to the journal.
    const frames = framesOf([...((await this.#journal?.earlier) ?? []), ...this.#heard]);
    const row = counts && judge(finished, frames).row;
    // A code is used again in time, but not with the same scores.
    const scored = hash(JSON.stringify([finished.outcome, finished.scores]));
    if (row)
      void count(row, this.#code ? `${this.#code}/${result.number}/${scored}` : newId(), played, result);
    if (frames.length === 0) return findOnShelf(finished, result);
    await shelve(replayOf({ ...finished, frames }), played, result);
    await this.#journal?.discard();
  }
}

async function count(row: RecordRow, id: string, played: number, result: ResultState) {
  if (row.verdict === "win") addProgress({ tutorial: "offered" });
  const adding = changeShelves((shelves) => addPlayed(shelves, [{ id, played, ...row }]));
  result.counted = { id, trouble: await adding.then(() => null, troubleOf) };
}

function offer(file: ReplayFile, result: ResultState) {
  result.file = file;
  page.lastReplay = file;
}

async function shelve(replay: Replay, played: number, result: ResultState) {
  const content = await writeReplay(replay);
  const bytes = await bytesOf(content);
  offer({ replay, bytes, played }, result);
  await addMatch({ bytes, played }).catch((error) => {
    page.atRisk = { kind: "replay", trouble: troubleOf(error), map: replay.map, content };
  });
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
