import { wordsOf } from "../../strings/index.ts";

export const stars = {
  "stars.new": "新",
  "stars.earned": "这次拿到了",
  "stars.kept": "以前拿到过",
  "stars.missed": "还没拿到",
  "stars.time": "用时 {time}",
  "stars.best": "最快 {time}",
  "stars.record": "新纪录",
  "stars.custom": "自制关卡的星星不计入冒险，也不给奖章。",
};

export const t = wordsOf({ stars });
