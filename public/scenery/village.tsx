import { portraitArt } from "../figures/cast.ts";
import type { Character } from "../gen/types.js";
import type { Group, Piece } from "./stage.tsx";
import { Groups } from "./stage.tsx";

/** A roster character cut out of card, on a wooden foot. */
function standee(character: Character, x: number, y: number): Piece[] {
  return [
    { art: "green/stand", width: 104, at: [x, y] },
    { art: portraitArt(character), width: 160, at: [x, y + 13], class: "village-standee" },
  ];
}

const SKY: Group[] = [
  { wide: [86, 23], short: [80, 22, 0.7], pieces: [{ art: "green/sun", width: 170, class: "move-rock" }] },
  {
    wide: [6, 33],
    short: [4, 17, 0.7],
    tall: [8, 13, 0.7],
    pieces: [{ art: "app/cloud", width: 250, class: "move-cruise" }],
  },
  {
    wide: [40, 13],
    short: [60, 16, 0.7],
    pieces: [{ art: "app/cloud", width: 160, class: "move-cruise mirrored", lead: 6 }],
  },
  {
    wide: [77, 27],
    short: [72, 22, 0.7],
    tall: [66, 9, 0.6],
    pieces: [{ art: "app/cloud", width: 220, class: "move-cruise", lead: 11 }],
  },
  {
    wide: [18, 31],
    short: [42, 25, 0.66],
    tall: [27, 10.5, 0.58],
    pieces: [{ art: "green/airship", width: 300, class: "move-fly" }],
  },
];

const GREEN: Group[] = [
  { wide: [50, 106], short: [52, 116], tall: [50, 103, 0.8], pieces: [{ art: "green/plaza", width: 900 }] },
  {
    wide: [0, 60],
    short: [7, 38, 0.74],
    tall: [-3, 23, 0.56],
    pieces: [
      { art: "green/tree", width: 130, at: [20, 40] },
      { art: "green/tree", width: 96, at: [420, 44] },
      { art: "green/hut-shell", width: 160, at: [310, 26] },
      { art: "green/hut-tiled", width: 210, at: [130, -10] },
    ],
  },
  {
    wide: [100, 58],
    short: [103, 38, 0.7],
    tall: [112, 23, 0.56],
    pieces: [
      { art: "green/tree", width: 92, at: [-10, 50] },
      { art: "green/hut-thatched", width: 180, at: [-222, 26] },
    ],
  },
  {
    wide: [73.5, 71],
    short: [6.5, 77, 0.86],
    tall: [57, 23.5, 0.62],
    pieces: [
      { art: "green/plinth", width: 190 },
      { art: portraitArt("baobao"), width: 210, at: [0, 100], class: "village-statue" },
      { art: "entrance/sparkle", width: 34, at: [-50, 230], class: "move-twinkle" },
    ],
  },
  {
    wide: [90.5, 74],
    short: [93.5, 72, 0.74],
    tall: [76, 88, 0.66],
    pieces: [
      { art: "green/pond", width: 250 },
      { art: "green/rain", width: 110, at: [10, 56], class: "move-rain" },
      { art: "green/rain", width: 110, at: [18, 56], class: "move-rain mirrored", lead: 0.4 },
      { art: "app/rain-cloud", width: 160, at: [24, 120], class: "move-bob" },
    ],
  },
  {
    wide: [24.5, 73.5],
    short: [42, 94, 0.76],
    tall: [20, 87, 0.66],
    pieces: [{ art: "green/hand", width: 190, class: "village-hand move-point" }],
  },
  {
    wide: [15, 97],
    short: [22, 100, 0.86],
    tall: [27, 99, 0.7],
    pieces: [
      { art: "green/sign-1p", width: 104, at: [-138, 36], class: "move-rock" },
      ...standee("pangpang", -30, 10),
      ...standee("luobo", 100, 0),
    ],
  },
  {
    wide: [83, 98],
    short: [89, 101, 0.8],
    tall: [73, 99, 0.7],
    pieces: [
      { art: "green/sign-2p", width: 104, at: [156, 6], class: "move-rock", lead: 1 },
      ...standee("xiaoman", -116, 8),
      ...standee("tiedan", 16, 0),
    ],
  },
];

/** The village green above the bay, on a fair day with one stubborn cloud. */
export function Village() {
  return (
    <div class="backdrop-stage cover village">
      <Groups groups={SKY} />
      <div class="village-meadow" />
      <div class="village-horizon" />
      <Groups groups={GREEN} />
    </div>
  );
}
