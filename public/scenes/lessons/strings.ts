// The words around the lessons. Each lesson's own are in its file.

import type { Miss } from "../../gen/types.js";
import { page } from "../../store/index.ts";
import { COMMON, wordsOf } from "../../strings/index.ts";

export const lessons = {
  "lessons.title": "泡泡学堂",
  "lessons.leave": "返回大厅",
  "lessons.tutorial": "入门七步",
  "lessons.tutorial-hint": "一分半钟，学会走路到救人",
  "lessons.resume": "从第 {step} 步接着学",
  "lessons.anew": "从头学起",
  "lessons.done": "已学完",
  "lessons.stars": "{count} 颗星",
  "lesson.leave": "返回学堂",
  "lesson.to-chart": "返回海图",
  "lesson.step": "第 {step} 步，共 {steps} 步",
  "lesson.retry": "重来",
  "lesson.show": "看示范",
  "lesson.showing": "示范中，看完换你",
  "lesson.me": "你",
  "lesson.friend": "队友",
  "lesson.rival": "对手",
  "lesson.good": "漂亮！",
  "lesson.seconds": "{seconds} 秒",
  "lesson.passed": "过关！",
  "lesson.star-goal": "完成目标",
  "lesson.star-bubbles": "最多用 {count} 个水泡",
  "lesson.star-time": "{seconds} 秒以内",
  "lesson.next": "下一关",
  "lesson.graduated": "毕业啦！",
  "lesson.graduated-text": "和机器人打一局，或者去解谜题？",
  "lesson.puzzles": "去解谜",
  "miss.soaked": "被水困住了！躲到水花的十字外面。",
  "miss.drowned": "被困住的时候，要按 {item} 用针。",
  "miss.burned": "水会冲掉道具，先捡再炸。",
  "miss.untouched": "来晚了，要趁他还困着的时候碰到他。",
  "miss.out-of-bubbles": "水泡用完了，换个位置试试。",
  "miss.out-of-time": "时间到，再试一次。",
} satisfies Record<string | `miss.${Miss}`, string>;

export const t = wordsOf({ ...COMMON, lessons });

/** A puzzle leads back to where it was opened. */
export const leaveText = () => t(page.adventure ? "lesson.to-chart" : "lesson.leave");
