import { STRINGS, type Wording, wordsOf } from "../../strings/index.ts";

export const bench = {
  "bench.guess": ["猜猜谁会赢？点一个头像", "Who will win? Pick a face"],
  "bench.guessed": ["你猜 {name} 会赢，还可以改", "You back {name}. You can still change"],
  "bench.cheer": ["点头像，给他们加油", "Press a face to cheer"],
  "bench.backing": ["你猜 {name} 会赢 · 点头像加油", "You back {name} · Press a face to cheer"],
  "bench.guess-for": ["猜 {name} 会赢", "Guess that {name} wins"],
  "bench.cheer-for": ["给 {name} 加油", "Cheer {name}"],
  "bench.keys-guess": ["{move} 猜谁赢", "{move} Guess"],
  "bench.keys-cheer": ["{move} 选人 {bubble} 加油", "{move} Pick {bubble} Cheer"],
} satisfies Record<string, Wording>;

export const t = wordsOf({ ...STRINGS, ...bench });
