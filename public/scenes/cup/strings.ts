import { STRINGS, type Wording, wordsOf } from "../../strings/index.ts";

export const cups = {
  "cup.usual": ["泡泡湾杯", "The Bubble Bay Cup"],
  "cup.round": ["第 {number} 轮", "Round {number}"],
  "cup.final": ["决赛", "The final"],
  "cup.table": ["{number} 号桌", "Table {number}"],
} satisfies Record<string, Wording>;

export const t = wordsOf({ ...STRINGS, ...cups });
