import { Art } from "../art/picture.tsx";
import { portraitArt } from "../figures/cast.ts";
import { Particles, scatter } from "./particles.tsx";
import type { Group } from "./stage.tsx";
import { Groups } from "./stage.tsx";

/** Each item's lane, in percent from the left. The middle is left to the logo and the name panel. */
const LANES = {
  power: 4,
  kick: 9,
  bubble: 26,
  "max-speed": 31,
  needle: 69,
  speed: 73,
  "max-power": 91,
  remote: 96,
};

const DISTANCE: Group[] = [
  {
    wide: [84, 27],
    short: [66, 24, 0.7],
    tall: [60, 11, 0.6],
    pieces: [{ art: "sea/whale", width: 380, class: "move-cruise" }],
  },
  { wide: [76, 88], tall: [52, 93, 0.8], pieces: [{ art: "sea/wreck", width: 440 }] },
  {
    wide: [17, 60],
    tall: [40, 74],
    pieces: [
      { art: "sea/shoal", width: 190, class: "move-cruise", lead: 9 },
      { art: "sea/shoal", width: 130, at: [760, 60], class: "move-cruise", lead: 2 },
    ],
  },
];

const SEABED: Group[] = [
  {
    wide: [0, 100],
    tall: [-4, 100, 0.72],
    pieces: [
      { art: "sea/kelp", width: 120, at: [34, 130], class: "move-sway" },
      { art: "sea/kelp", width: 84, at: [120, 130], class: "move-sway mirrored", lead: 1.3 },
      { art: "sea/kelp", width: 62, at: [346, 14], class: "move-sway", lead: 2.1 },
      { art: "sea/reef", width: 450, at: [205, -6] },
    ],
  },
  {
    wide: [100, 100],
    tall: [104, 100, 0.72],
    pieces: [
      { art: "sea/kelp", width: 126, at: [-30, 90], class: "move-sway mirrored", lead: 0.7 },
      { art: "sea/kelp", width: 76, at: [-116, 110], class: "move-sway", lead: 2.6 },
      { art: "sea/treasure", width: 450, at: [-205, -6] },
      { art: "entrance/sparkle", width: 36, at: [-290, 130], class: "move-twinkle" },
      { art: "entrance/sparkle", width: 26, at: [-190, 150], class: "move-twinkle", lead: 0.8 },
    ],
  },
  {
    wide: [42, 98],
    tall: [53, 99.5, 0.7],
    pieces: [{ art: "sea/crab", width: 104, class: "move-scuttle" }],
  },
  { wide: [60, 98], pieces: [{ art: "sea/clam", width: 92 }] },
];

const SWIMMERS: Group[] = [
  {
    wide: [7, 30],
    short: [24, 30, 0.8],
    tall: [50, 22, 0.6],
    pieces: [
      { art: "sea/jellyfish", width: 80, class: "move-pulse" },
      { art: "sea/jellyfish", width: 46, at: [70, 80], class: "move-pulse", lead: 1.2 },
    ],
  },
  {
    wide: [27, 68],
    short: [36, 86],
    tall: [36, 84, 0.9],
    pieces: [
      { art: "sea/fish-striped", width: 84, class: "move-swim" },
      { art: "sea/fish-striped", width: 50, at: [-64, -22], class: "move-swim", lead: 0.5 },
    ],
  },
  {
    wide: [82, 65],
    short: [42, 24],
    tall: [66, 85, 0.9],
    pieces: [{ art: "sea/fish-puffer", width: 88, class: "move-swim", lead: 3 }],
  },
  {
    wide: [19, 49],
    short: [8, 36, 0.9],
    tall: [20, 22, 0.8],
    motion: "move-float",
    pieces: [
      { art: "app/bubble", width: 230, class: "sea-sphere" },
      { art: portraitArt("baobao"), width: 190, at: [0, 24] },
    ],
  },
  {
    wide: [80, 53],
    short: [93.5, 54, 0.8],
    tall: [80, 23.5, 0.8],
    motion: "move-float",
    lead: 2,
    pieces: [
      { art: "app/bubble", width: 214, class: "sea-sphere" },
      { art: portraitArt("pirate"), width: 176, at: [0, 22] },
    ],
  },
];

/** Under the bay: a reef, a wreck, and bubbles that carry the items up to the light. A `deserted` one has neither those nor swimmers. */
export function Sea({ deserted = false }: { deserted?: boolean }) {
  const lanes = deserted ? [] : Object.entries(LANES);
  return (
    <div class="backdrop-stage cover sea">
      <Art art="sea/sunbeams" class="sea-beams" />
      <Art art="sea/sunbeams" class="sea-beams mirrored" />
      <div class="sea-surface" />
      <div class="sea-ridge" />
      <Groups groups={DISTANCE} />
      <div class="sea-sand" />
      <Groups groups={SEABED} />
      <Particles class="sea-fizz" count={20} />
      {lanes.map(([item, lane], index) => (
        <div class="sea-item" style={{ ...scatter(index, lanes.length), left: `${lane}%` }}>
          <Art art="app/bubble" class="sea-sphere cover" />
          <Art art={`pieces/item-${item}`} class="cover" />
        </div>
      ))}
      {!deserted && <Groups groups={SWIMMERS} />}
    </div>
  );
}
