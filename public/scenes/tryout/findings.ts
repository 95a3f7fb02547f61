// A tryout's figures as what is shown of them: a verdict, bars, and the pins on the map.

import type { MapKind, StageBrief, TryoutMatch } from "../../gen/types.js";
import { clockTime, colourName, listOf } from "../../strings/index.ts";
import { endingText, starText } from "../goals/words.ts";
import { contendersIn, medianSeconds, shareOf, usualDefeat } from "./figures.ts";
import type { Pin } from "./picture.tsx";
import { t } from "./strings.ts";

/** Fewer matches than this give no verdict. */
const ENOUGH = 30;
/** The game's own maps stay well inside these. */
const MANY_DRAWS = 0.1;
const [SHORT_SECONDS, LONG_SECONDS] = [45, 160];

export type Bar = { mark: string; name?: string; tone: Pin["tone"]; share: number; note?: string };

/** `chance` is the range of shares that equals would have. Without a `headline` it is too soon to say. */
export type Findings = { headline?: string; remarks: string[]; bars: Bar[]; pins: Pin[]; chance?: number[] };

export const percent = (share: number) => `${Math.round(100 * share)}%`;

const ARROWS = { strong: "▲", weak: "▼", even: "" };
const SIDES = ["red", "blue"] as const;

function paceOf(matches: TryoutMatch[]) {
  const [seconds, draws] = [
    medianSeconds(matches),
    shareOf(matches, ({ outcome }) => outcome.kind !== "won"),
  ];
  const pace = seconds < SHORT_SECONDS ? "short" : seconds > LONG_SECONDS ? "long" : "usual";
  return [
    t(`tryout.length-${pace}`, { time: clockTime(seconds) }),
    t(draws === 0 ? "tryout.no-draws" : draws > MANY_DRAWS ? "tryout.many-draws" : "tryout.draws", {
      share: percent(draws),
    }),
  ];
}

function ofSpawns(matches: TryoutMatch[]): Findings {
  const { contenders, chance, decided } = contendersIn(matches, false);
  const spawns = contenders.map((contender, index) => ({ ...contender, mark: "ABCDEFGH"[index] }));
  const named = (wanted: "strong" | "weak") => {
    const marks = spawns.filter(({ standing }) => standing === wanted).map(({ mark }) => mark);
    return marks.length > 0 ? t(`tryout.${wanted}-spawns`, { spawns: listOf(marks) }) : [];
  };
  const odd = [named("strong"), named("weak")].flat();
  return {
    headline: t(decided < ENOUGH ? "tryout.undecided" : odd.length > 0 ? "tryout.unfair" : "tryout.fair"),
    remarks: [...odd, ...paceOf(matches)],
    bars: spawns.map(({ mark, standing, share }) => ({
      mark,
      tone: standing,
      share,
      note: standing === "even" ? undefined : t(`tryout.${standing}`),
    })),
    pins: spawns.map(({ cells: [cell], mark, standing, share }) => ({
      cell,
      mark,
      tone: standing,
      figure: ARROWS[standing] + percent(share),
    })),
    chance,
  };
}

function ofSides(matches: TryoutMatch[]): Findings {
  const { contenders, chance, decided } = contendersIn(matches, true);
  const stronger = contenders.findIndex(({ standing }) => standing === "strong");
  const verdict =
    stronger < 0 ? t("tryout.fair-sides") : t("tryout.unfair-sides", { side: colourName(stronger, true) });
  const sides = contenders.map((side, team) => ({
    ...side,
    name: colourName(team, true),
    tone: SIDES[team],
  }));
  return {
    headline: decided < ENOUGH ? t("tryout.undecided") : verdict,
    remarks: paceOf(matches),
    bars: sides.map(({ name, tone, share }) => ({ mark: name[0], name, tone, share })),
    pins: sides.flatMap(({ cells, name, tone }) => cells.map((cell) => ({ cell, mark: name[0], tone }))),
    chance,
  };
}

function ofStage(matches: TryoutMatch[], stage: StageBrief | undefined): Findings {
  const cleared = matches.filter(({ stars }) => stars[0]);
  const defeat = endingText(usualDefeat(matches));
  const spawns = new Map(matches.flatMap(({ spawns }) => spawns.map(([cell]) => [String(cell), cell])));
  return {
    headline: t("tryout.cleared", { cleared: cleared.length, count: matches.length }),
    remarks: [
      cleared.length > 0
        ? t("tryout.clear-time", { time: clockTime(medianSeconds(cleared)) })
        : t("tryout.never-cleared"),
      ...(defeat ? [t("tryout.defeat", { reason: defeat })] : []),
    ],
    bars: (stage?.stars ?? []).map((star, index) => ({
      mark: "★",
      name: starText(star),
      tone: "strong",
      share: shareOf(matches, ({ stars }) => stars[index]),
    })),
    pins: [...spawns.values()].map((cell) => ({ cell, mark: t("tryout.start"), tone: "even" })),
  };
}

export function findingsOf(matches: TryoutMatch[], kind: MapKind, stage?: StageBrief): Findings {
  if (matches.length === 0) return { remarks: [], bars: [], pins: [] };
  const findings =
    kind === "stage" ? ofStage(matches, stage) : kind === "raid" ? ofSides(matches) : ofSpawns(matches);
  return matches.length < ENOUGH ? { ...findings, headline: undefined, remarks: [] } : findings;
}
