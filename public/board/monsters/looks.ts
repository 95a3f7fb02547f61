// Which picture each species shows for each act, and how it moves. A species with no row has one picture for everything.

import { bossIds } from "../../gen/catalogue.ts";
import type { Act, MonsterView, Species, View } from "../../gen/types.js";

export type Pose = {
  /** The picture `<species>-<art>`. For a boss it is the body, which is `raging` in an attack unless this is empty. */
  art?: string;
  /** It points along its lane, and draws back while it winds up. */
  aims?: true;
  /** It grows until the act is over. */
  swells?: true;
  /** It is under the floor, so it has no shadow, and a boss no head. */
  sunk?: true;
  /** It would hide the mark of its own attack, and so is painted beneath that. */
  underMarks?: true;
  /** Where a boss that faces right has its head, in cells. */
  head?: [number, number];
};

type Look = {
  acts?: Partial<Record<Extract<Act, string>, Pose>>;
  /** Its picture once it has taken a hit. */
  hurt?: string;
  /** It is seen over the blocks that it passes through. */
  passesBlocks?: true;
};

const LOOKS: Partial<Record<Species, Look>> = {
  swordfish: { acts: { "wind-up": { aims: true }, charge: { aims: true } } },
  hermit: { hurt: "bare" },
  frog: { acts: { eat: { art: "gaping" }, rest: { art: "full" } } },
  puffer: { acts: { swell: { art: "swollen", swells: true }, dazed: { art: "flat" } } },
  mole: {
    acts: {
      burrow: { art: "burrowed", sunk: true },
      surface: { art: "surfacing", sunk: true, underMarks: true },
      trapped: { art: "lifted" },
    },
    passesBlocks: true,
  },
  penguin: { acts: { "wind-up": { art: "crouching" }, charge: { art: "sliding", aims: true } } },
  windup: { acts: { lay: { art: "laying" } } },
  spook: { acts: { rest: { art: "shy" } }, passesBlocks: true },
  cobra: {
    acts: {
      burrow: { art: "burrowed", sunk: true },
      surface: { art: "surfacing", sunk: true, underMarks: true },
    },
  },
  walrus: { acts: { "wind-up": { art: "" }, charge: { art: "sliding", head: [0.7, 0.7] } } },
};

export function poseOf({ species, act, health, full }: MonsterView): Pose {
  const { acts, hurt } = LOOKS[species] ?? {};
  return (typeof act === "string" && acts?.[act]) || { art: health < full ? hurt : undefined };
}

export const posesOf = (species: Species) => Object.values(LOOKS[species]?.acts ?? {});

export const passesBlocks = (species: Species) => LOOKS[species]?.passesBlocks;

export const isBoss = ({ species }: { species: Species }) => bossIds.includes(species);

export const bossIn = ({ mode }: View) =>
  mode?.kind === "monsters" ? mode.monsters.find(isBoss) : undefined;

/** The one picture that stands for it, in a list or on the edge of the camera's view. */
export const portraitOf = (species: Species) =>
  `monsters/${species}${isBoss({ species }) ? "-portrait" : ""}`;
