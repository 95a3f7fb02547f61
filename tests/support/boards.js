// Playing a day's challenge for its run, and calling /api/boards as a device does.

import { today } from "../../public/app/calendar.ts";
import { asPage } from "./player.js";
import { seededRandom } from "./random.js";
import { until } from "./until.js";
import { playLocally, wasm } from "./wasm.js";

export const DAY_MS = 86_400_000;
const HOLDS = [null, "up", "down", "left", "right"];

const challengeOf = (day) => JSON.parse(wasm.dailyChallenge(day));

/** The next day with this quest, and how far off its noon in Beijing is. */
export function nextDayOf(quest) {
  let day = today() + 1;
  while (challengeOf(day).quest !== quest) day++;
  return { trial: { kind: "daily", day }, aheadMs: (day + 1 / 6) * DAY_MS - Date.now() };
}

/** The `ScoredRun`, or null, of a player who has these keys at each tick until they are out or the match ends. */
function playDay(trial, keysAt) {
  const room = wasm.LocalRoom.trial(JSON.stringify(trial), 0);
  const { character, quest } = challengeOf(trial.day);
  for (const { message, send } of playLocally(room, { name: "小满", character })) {
    const isOut = quest === "seconds" && message.e?.some(({ kind, seat }) => kind === "died" && seat === 0);
    if (isOut || message.type === "result") return JSON.parse(room.run() ?? "null");
    const keys = message.type === "tick" && keysAt(message.t);
    if (keys) send({ type: "input", seq: message.t, tick: message.t + 1, hold: null, ...keys });
  }
}

export function playAtRandom(trial, seed) {
  const random = seededRandom(seed);
  const keys = () => ({
    hold: HOLDS[Math.floor(5 * random())],
    press: random() < 0.2 ? "bubble" : undefined,
  });
  return playDay(trial, () => random() < 0.15 && keys());
}

/** On a day that counts seconds, a short run that is too plain to be a copy: it lays one bubble and stays under it. */
export const playPlainly = (trial, tick = 95) => playDay(trial, (now) => now === tick && { press: "bubble" });

/** Gives the reply, or `{error}`. */
export async function callBoards(server, name, request, headers) {
  const body = JSON.stringify({ browser: asPage(name).browser, name, request });
  return (await server.fetch("/api/boards", { method: "POST", body, headers })).json();
}

/** Chooses to be listed, sends the run, and waits for its verdict. */
export async function sendRun(server, name, trial, run, headers) {
  const call = (request) => callBoards(server, name, request, headers);
  await call({ type: "choose", isListed: true });
  const first = await call({ type: "submit", trial, run });
  if (first.type !== "checking") return first;
  const verdict = async () => {
    await server.skip?.(400);
    const reply = await call({ type: "verdict", trial, ticket: first.ticket });
    return reply.type !== "checking" && reply;
  };
  return until(verdict, `the verdict on ${name}'s run`);
}
