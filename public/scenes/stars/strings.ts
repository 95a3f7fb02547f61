import { wordsOf } from "../../strings/index.ts";

export const stars = {
  "stars.new": ["新", "New"],
  "stars.earned": ["这次拿到了", "earned this time"],
  "stars.kept": ["以前拿到过", "earned before"],
  "stars.missed": ["还没拿到", "not earned yet"],
  "stars.time": ["用时 {time}", "Time {time}"],
  "stars.best": ["最快 {time}", "Best {time}"],
  "stars.record": ["新纪录", "New best"],
  "stars.custom": [
    "自制关卡的星星不计入冒险，也不给奖章。",
    "A custom stage gives no adventure stars and no medals.",
  ],
} as const;

export const t = wordsOf(stars);
