import { COMMON, wordsOf } from "../../strings/index.ts";

export const bench = {
  "bench.guess": "猜猜谁会赢？点一个头像",
  "bench.guessed": "你猜 {name} 会赢，还可以改",
  "bench.cheer": "点头像，给他们加油",
  "bench.backing": "你猜 {name} 会赢 · 点头像加油",
  "bench.guess-for": "猜 {name} 会赢",
  "bench.cheer-for": "给 {name} 加油",
  "bench.keys-guess": "{move} 猜谁赢",
  "bench.keys-cheer": "{move} 选人 {bubble} 加油",
};

export const t = wordsOf({ ...COMMON, bench });
