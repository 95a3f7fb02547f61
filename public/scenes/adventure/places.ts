// Where things are on each island's drawing, which is 840 by 680 units, and what moves on it.

import type { Theme } from "../../gen/types.js";
import type { Piece } from "../../scenery/stage.tsx";
import type { Station } from "./route.ts";

/** From the drawing's top left. */
export type Spot = [x: number, y: number];

const HEIGHT = 680;

/** `piece` has its foot at a spot of the drawing. */
const put = (art: string, [x, y]: Spot, width: number, look = "", lead = 0): Piece => ({
  art,
  width,
  at: [x, HEIGHT - y],
  class: look,
  lead,
});

const sparkle = (spot: Spot, lead = 0) => put("entrance/sparkle", spot, 30, "move-twinkle", lead);

type Place = {
  /** The way of the six stops, which the drawing shows too. */
  stops: Spot[];
  /** Where the player faces the boss, which fills its own stop. */
  corner: Spot;
  /** A drawing without the parts that `life` has, if it is not the island's own. */
  land?: string;
  life: Piece[];
};

export const PLACES: Record<Theme, Place> = {
  village: {
    stops: [
      [150, 500],
      [275, 545],
      [290, 416],
      [424, 450],
      [548, 396],
      [664, 506],
    ],
    corner: [560, 574],
    land: "chart/village-land",
    life: [
      put("chart/sails", [350, 214], 190, "move-turn"),
      put("chart/gull", [150, 170], 46, "move-fly"),
      put("chart/gull", [196, 136], 32, "move-fly", 4),
      sparkle([452, 372]),
    ],
  },
  pirate: {
    stops: [
      [112, 512],
      [208, 436],
      [392, 542],
      [512, 540],
      [570, 392],
      [668, 290],
    ],
    corner: [566, 310],
    life: [
      put("chart/tentacle", [790, 300], 60, "move-sway mirrored"),
      put("chart/tentacle", [386, 470], 46, "move-sway", 1.4),
      put("chart/gull", [170, 130], 42, "move-fly"),
      sparkle([470, 486]),
      sparkle([446, 274], 1),
    ],
  },
  desert: {
    stops: [
      [134, 492],
      [262, 546],
      [404, 544],
      [544, 520],
      [664, 466],
      [652, 316],
    ],
    corner: [548, 346],
    life: [
      sparkle([440, 76]),
      sparkle([600, 144], 0.7),
      sparkle([340, 474], 1.3),
      put("chart/gull", [250, 140], 42, "move-fly"),
    ],
  },
  snow: {
    stops: [
      [138, 464],
      [268, 502],
      [406, 512],
      [544, 486],
      [676, 446],
      [634, 294],
    ],
    corner: [534, 326],
    life: [
      put("chart/floe", [60, 330], 70, "move-bob"),
      sparkle([462, 84]),
      sparkle([742, 262], 0.6),
      sparkle([420, 456], 1.2),
    ],
  },
  factory: {
    stops: [
      [156, 476],
      [318, 508],
      [448, 510],
      [600, 486],
      [520, 384],
      [690, 328],
    ],
    corner: [594, 340],
    life: [
      put("chart/gear", [478, 296], 60, "move-turn"),
      put("chart/gear", [282, 318], 44, "move-turn mirrored"),
      put("app/bubble", [300, 84], 34, "move-ascend"),
      put("app/bubble", [352, 54], 40, "move-ascend", 2),
      put("app/bubble", [304, 84], 22, "move-ascend", 3),
    ],
  },
  lantern: {
    stops: [
      [136, 468],
      [274, 476],
      [548, 494],
      [690, 468],
      [448, 350],
      [660, 316],
    ],
    corner: [560, 362],
    life: [
      put("chart/sky-lantern", [360, 130], 60, "move-float"),
      put("chart/sky-lantern", [130, 190], 48, "move-float", 1.5),
      put("chart/sky-lantern", [770, 190], 54, "move-float", 2.6),
      put("chart/sky-lantern", [210, 110], 36, "move-float", 0.8),
    ],
  },
};

/** The puzzles float offshore, on either side of the island's name. */
export const PUZZLE_SPOTS: Spot[] = [
  [134, 626],
  [706, 626],
];

export const PIER: Spot = [40, 510];

/** An island's last stage is at the end of its way, however many come before. */
export const spotOf = (theme: Theme, { number, isLast }: Station) =>
  PLACES[theme].stops.at(isLast ? -1 : number) as Spot;

export const styleAt = ([x, y]: Spot) => ({ "--x": x, "--y": y });

export const MIST = [
  put("chart/mist", [170, 440], 340, "move-hover"),
  put("chart/mist", [690, 430], 320, "move-hover mirrored", 3),
  put("chart/mist", [420, 530], 520, "move-hover", 5),
  put("chart/mist", [200, 620], 420, "move-hover mirrored", 2),
  put("chart/mist", [620, 630], 440, "move-hover", 6),
];

/** What lies nearer by, in turns. */
export const OFFING: Piece[][] = [
  [{ art: "chart/turtle", width: 90, class: "move-cruise" }],
  [{ art: "chart/shoal", width: 190, class: "move-cruise" }],
  [{ art: "chart/buoy", width: 52, class: "move-rock" }],
];

export const STORM = [
  put("chart/lightning", [774, 200], 44, "move-flash"),
  put("chart/thundercloud", [770, 124], 170, "move-hover"),
];

/** What swims in the passage before each island, and in the one after the last. */
export const SIGHTS: Piece[][] = [
  [{ art: "chart/compass", width: 170, at: [-10, -40], class: "chart-compass" }],
  [{ art: "chart/whale", width: 150, class: "move-bob" }],
  [
    { art: "chart/rock", width: 100 },
    { art: "sea/crab", width: 48, at: [-8, 52], class: "move-rock" },
  ],
  [
    { art: "entrance/dolphin", width: 96, class: "move-leap" },
    { art: "entrance/dolphin", width: 64, at: [50, -50], class: "move-leap", lead: 0.5 },
  ],
  [
    { art: "chart/floe", width: 120 },
    { art: "monsters/penguin", width: 56, at: [0, 28], class: "move-rock" },
  ],
  [{ art: "green/airship", width: 150, at: [0, 20], class: "move-fly" }],
  [{ art: "app/islet", width: 220 }],
];
