// Counting a match into the player's record, and opening the dialogs that show it.

import type { Earned, MatchResult } from "../gen/types.js";
import { judgeMatch } from "../gen/wasm/bubble_page.js";
import { hash } from "../scenery/hash.ts";
import { changeShelves, newId, troubleOf } from "../storage/database.ts";
import { addPlayed } from "../storage/record.ts";
import type { State } from "../store/state.ts";
import { update } from "../store/store.ts";
import { today } from "./calendar.ts";
import { addProgress } from "./lessons.ts";
import { judge, stayOnResult } from "./result.ts";

/** A try that began before midnight is on time. */
const LONGEST_TRY_MS = 200_000;

/** `room` is its code, and none for practice. `frames` are as many as this page has. */
type Finished = {
  room: string | null;
  member: number;
  frames: string[];
  result: MatchResult;
  played: number;
};

export async function countMatch({ room, member, frames, result, played }: Finished, daily: State["daily"]) {
  const { number, mode, roster, scores, outcome } = result;
  const index = roster.findIndex((entrant) => entrant.member === member);
  if (index < 0) return;
  const verdict = judgeMatch(`[${[...frames, JSON.stringify({ ...result, type: "result" })]}]`, member);
  if (!verdict) return;
  const earned: Earned = JSON.parse(verdict);
  // A code is used again in time, but not with the same scores.
  const id = room ? `${room}/${number}/${hash(JSON.stringify([outcome, scores]))}` : newId();
  const [{ character, seat }, { traps, rescues }] = [roster[index], scores[index]];
  const challenge = daily && {
    day: daily.challenge.day,
    score: daily.progress,
    met: daily.progress >= daily.challenge.target,
    onTime: daily.challenge.day === today(played - LONGEST_TRY_MS) || daily.challenge.day === today(played),
  };
  const match = {
    id,
    played,
    mode,
    character,
    verdict: judge(result, seat).verdict,
    traps,
    rescues,
    ...earned,
  };
  if (match.verdict === "win") addProgress({ tutorial: "offered" });
  const trouble = await changeShelves((shelves) =>
    addPlayed(shelves, [challenge ? { ...match, daily: challenge } : match]),
  ).then(() => null, troubleOf);
  update({ counted: { number, id, trouble } });
}

export function openRecord() {
  stayOnResult();
  update({ career: "record" });
}

export const openChallenge = (day = today()) => update({ career: { day } });

export const closeCareer = () => update({ career: null });
