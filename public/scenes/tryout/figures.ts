// What a tryout's matches add up to, and how much of that may be chance.

import { TICKS_PER_SECOND } from "../../gen/catalogue.ts";
import type { Cell, Reason, TryoutMatch } from "../../gen/types.js";

/** On a fair map, at most this share of tryouts would mark any spawn as strong or weak. */
const FALSE_ALARMS = 0.05;

/** A spawn, or a side of a raid. Its `share` is of the matches that somebody won. */
export type Contender = { cells: Cell[]; share: number; standing: "strong" | "weak" | "even" };

/** The least and the most wins that chance gives any of so many equal contenders. It is the binomial's exact range. */
export function rangeOfChance(matches: number, contenders: number): [least: number, most: number] {
  // Of two, one is strong just when the other is weak, which is one alarm.
  const tail = FALSE_ALARMS / 2 / (contenders > 2 ? contenders : 1);
  const fair = 1 / contenders;
  let [least, below, logChance] = [0, 0, matches * Math.log1p(-fair)];
  for (let wins = 0; wins < matches; wins++) {
    below += Math.exp(logChance);
    if (below <= tail) least = wins + 1;
    if (below >= 1 - tail) return [least, wins];
    logChance += Math.log(((matches - wins) / (wins + 1)) * (fair / (1 - fair)));
  }
  return [least, matches];
}

const byRows = (one: Cell, other: Cell) => one[1] - other[1] || one[0] - other[0];

const winningSpawn = ({ outcome, spawns }: TryoutMatch) =>
  spawns.find(([, team]) => outcome.kind === "won" && team === outcome.team)?.[0];

/** The spawns row by row, or with `inSides` the two teams, and the shares between which they may all be equal. */
export function contendersIn(matches: TryoutMatch[], inSides: boolean) {
  const spawns = matches[0]?.spawns ?? [];
  const groups = inSides
    ? [0, 1].map((side) => spawns.flatMap(([cell, team]) => (team === side ? [cell] : [])))
    : spawns
        .map(([cell]) => cell)
        .sort(byRows)
        .map((cell) => [cell]);
  const winners = matches.flatMap((match) => winningSpawn(match)?.join() ?? []);
  const [least, most] = rangeOfChance(winners.length, groups.length);
  const ofAll = (wins: number) => wins / (winners.length || 1);
  const contenders = groups.map((cells): Contender => {
    const wins = winners.filter((winner) => cells.some((cell) => String(cell) === winner)).length;
    return { cells, share: ofAll(wins), standing: wins > most ? "strong" : wins < least ? "weak" : "even" };
  });
  return { contenders, decided: winners.length, chance: [ofAll(least), ofAll(most)] };
}

export const shareOf = (matches: TryoutMatch[], holds: (match: TryoutMatch) => boolean) =>
  matches.filter(holds).length / (matches.length || 1);

export function medianSeconds(matches: TryoutMatch[]) {
  const ticks = matches.map(({ ticks }) => ticks).sort((one, other) => one - other);
  return Math.round((ticks[ticks.length >> 1] ?? 0) / TICKS_PER_SECOND);
}

/** What most often ended those that were lost. */
export function usualDefeat(matches: TryoutMatch[]): Reason | undefined {
  const reasons = matches.flatMap(({ stars, reason }) => (!stars[0] && reason) || []);
  const count = (reason: Reason) => reasons.filter((other) => other === reason).length;
  return [...new Set(reasons)].sort((one, other) => count(other) - count(one))[0];
}
