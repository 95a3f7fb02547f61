// The record's format and sums, and the days of the challenge.

import assert from "node:assert/strict";
import { test } from "node:test";
import { challengeLink, dateOf, dayIn, today } from "../../public/app/calendar.ts";
import { readRecord, writeRecord } from "../../public/scenes/backup/record.ts";
import { nextPrize, prizesBetween } from "../../public/scenes/career/star-prizes.ts";
import { dailyOf } from "../../public/scenes/career/streak.ts";
import { standingOf, totalsOf } from "../../public/scenes/career/totals.ts";
import { sample } from "../support/samples.js";

const SAMPLE = JSON.parse(sample("record-v1.json", "utf8"));
const refuse = (why) => {
  throw new Error(why);
};

test("a record of version 1 opens whole, and adds up", () => {
  const matches = readRecord(SAMPLE, refuse);
  assert.deepEqual(writeRecord(matches), SAMPLE);
  assert.deepEqual(totalsOf(matches), {
    matches: 3,
    wins: 1,
    traps: 7,
    rescues: 1,
    streak: 0,
    bestStreak: 1,
  });
  const { level, missing, wears } = standingOf(matches);
  assert.deepEqual([level, missing], [3, 79]);
  assert.deepEqual(wears, ["hat-straw", "skin-dots", "hat-party", "skin-sparks", "card-buoy"]);
});

test("stars open something from the first island to the last star of both voyages, and each thing once", () => {
  const all = 2 * 3 * 36;
  const opened = (before, after) => prizesBetween(before, after).map(({ wear }) => wear);
  const oneByOne = Array.from({ length: all }, (_, count) => opened(count, count + 1)).flat();
  assert.deepEqual(standingOf([], all).wears, oneByOne);
  assert.deepEqual(
    [opened(0, 6), opened(6, 6), opened(all - 1, all)],
    [["hat-duckling"], [], ["hat-dragon"]],
  );
  assert.deepEqual([nextPrize(6), nextPrize(all)], [{ wear: "hat-tricorn", stars: 20 }, null]);
});

test("a record that is newer or damaged is refused, and a backup may have none", () => {
  assert.deepEqual(readRecord(undefined, refuse), []);
  assert.throws(() => readRecord({ ...SAMPLE, version: 2 }, refuse), /newer/);
  for (const fault of [
    { xp: -1 },
    { xp: "9" },
    { id: 7 },
    { mode: "__proto__" },
    { played: 1e300 },
    { daily: null },
  ]) {
    assert.throws(
      () => readRecord({ version: 1, matches: [{ ...SAMPLE.matches[0], ...fault }] }, refuse),
      /cut/,
    );
  }
});

test("a streak is of days whose challenge was met on the day, and today's may still come", () => {
  const noonOf = (day) => Date.parse(`${dateOf(day)}T12:00+08:00`);
  const tried = (day, score, met, onTime = true) => ({
    played: noonOf(day),
    daily: { day, score, met, onTime },
  });
  const matches = [
    tried(7, 9, true, false),
    tried(8, 6, true),
    tried(9, 7, true),
    tried(9, 2, false),
    tried(10, 1, false),
  ];
  assert.deepEqual(dailyOf(matches, 9, noonOf(10)), { best: 7, met: true, streak: 2 });
  assert.deepEqual(dailyOf(matches, 11, noonOf(11)), { best: null, met: false, streak: 0 });
});

test("playing on each of one's own days keeps a streak, and so does playing on each of Beijing's", (t) => {
  t.mock.method(Date.prototype, "getTimezoneOffset", () => 8 * 60);
  const streakAfter = (...times) => {
    const inLosAngeles = times.map((time) => Date.parse(`2027-01-${time}-08:00`));
    const met = (played) => ({ played, daily: { day: today(played), score: 9, met: true, onTime: true } });
    return dailyOf(inLosAngeles.map(met), 0, inLosAngeles.at(-1)).streak;
  };
  assert.equal(streakAfter("04T07:00", "05T09:00", "06T07:00"), 3);
  assert.equal(streakAfter("04T09:00", "06T07:00"), 2);
  assert.equal(streakAfter("04T07:00", "06T09:00"), 1);
});

test("the day changes at midnight in Beijing, and a link names it however it was pasted", (t) => {
  assert.deepEqual(
    ["15:59:59", "16:00:00"].map((time) => today(Date.parse(`2026-12-27T${time}Z`))),
    [20814, 20815],
  );
  t.mock.timers.enable({ apis: ["Date"], now: Date.parse("2026-12-30T00:00:00Z") });
  const links = [challengeLink("https://bay.example", 20814), "来玩！ ＃ＤＡＩＬＹ＝２０２６－１２－２７。"];
  assert.deepEqual(links.map(dayIn), [20814, 20814]);
  assert.deepEqual(["#daily=2099-01-01", "#daily=soon", "K7PQ"].map(dayIn), [20817, 20817, null]);
});
