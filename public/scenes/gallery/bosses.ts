// A made-up board for each theme: its boss in each phase, at ease and at work, and its monster in each of its poses.

import { viewOfMap } from "../../board/index.ts";
import type { Act, Cell, GoalView, MonsterView, Species, Theme, View } from "../../gen/types.js";

const CASTS: Record<Theme, { boss: Species; acts: Act[]; monster: Species; poses: Act[] }> = {
  village: { boss: "crab", acts: ["pinch", "dazed", "trapped"], monster: "frog", poses: ["eat", "rest"] },
  pirate: { boss: "kraken", acts: ["dazed", "slam", "rage"], monster: "puffer", poses: ["swell"] },
  desert: {
    boss: "cobra",
    acts: ["burrow", "surface", "coil"],
    monster: "mole",
    poses: ["burrow", "surface"],
  },
  snow: {
    boss: "walrus",
    acts: ["wind-up", "charge", "frost"],
    monster: "penguin",
    poses: ["wind-up", "charge"],
  },
  factory: { boss: "dredger", acts: ["lay", "flush", "dazed"], monster: "windup", poses: ["lay"] },
  lantern: { boss: "dragon", acts: ["dazed", "breathe", "rain"], monster: "spook", poses: ["rest"] },
};

const PHASES = [0, 1, 2];

export function stagedBosses(theme: Theme): View {
  const { boss, acts, monster, poses } = CASTS[theme];
  const one = (species: Species, act: Act, x: number, y: number, phase = 0): MonsterView => ({
    ...{ id: 0, species, act, x, y, phase },
    ...{ facing: "right", passed: 0.7, health: 1, full: 1, reeling: false },
  });
  const small: Act[] = ["walk", ...poses, "dazed", "trapped"];
  const monsters = [
    ...PHASES.map((phase) => one(boss, "rest", 2.5 + 5 * phase, 2.5, phase)),
    ...PHASES.map((phase) => one(boss, acts[phase], 2.5 + 5 * phase, 7.5, phase)),
    ...small.map((act, index) => one(monster, act, 1.5 + 2 * index, 11.5)),
  ];
  const goal: GoalView = { kind: "pop", meters: [], marks: [], tide: null, wanted: null };
  const marks = (column: number): [Cell, number][] => [0, 1].map((row) => [[column, 11 + row], row]);
  return {
    ...viewOfMap({ name: theme, englishName: null, theme, rows: [] }),
    mode: { kind: "monsters", monsters, warnings: marks(12), changes: marks(13), goal },
  };
}
