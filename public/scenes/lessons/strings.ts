// The words around the lessons. Each lesson's own are in its file.

import type { Miss } from "../../gen/types.js";
import { page } from "../../store/index.ts";
import { STRINGS, type Wording, wordsOf } from "../../strings/index.ts";

export const lessons = {
  "lessons.title": ["泡泡学堂", "Bubble School"],
  "lessons.leave": ["返回大厅", "Back to the lobby"],
  "lessons.tutorial": ["入门七步", "First steps"],
  "lessons.tutorial-hint": ["一分半钟，学会走路到救人", "From walking to rescuing, in 90 seconds"],
  "lessons.resume": ["从第 {step} 步接着学", "Go on from step {step}"],
  "lessons.anew": ["从头学起", "Start from step 1"],
  "lessons.done": ["已学完", "Done"],
  "lessons.stars": ["{count} 颗星", "Stars: {count}"],
  "lesson.leave": ["返回学堂", "Back to the list"],
  "lesson.to-chart": ["返回海图", "Back to the chart"],
  "lesson.step": ["第 {step} 步，共 {steps} 步", "Step {step} of {steps}"],
  "lesson.retry": ["重来", "Start over"],
  "lesson.show": ["看示范", "Show me"],
  "lesson.showing": ["示范中，看完换你", "Watch, then it is your turn."],
  "lesson.me": ["你", "You"],
  "lesson.friend": ["队友", "Friend"],
  "lesson.rival": ["对手", "Rival"],
  "lesson.good": ["漂亮！", "Nice!"],
  "lesson.seconds": ["{seconds} 秒", "{seconds} s"],
  "lesson.passed": ["过关！", "Solved!"],
  "lesson.star-goal": ["完成目标", "Reach the goal"],
  "lesson.star-bubbles": ["最多用 {count} 个水泡", "Bubbles: at most {count}"],
  "lesson.star-time": ["{seconds} 秒以内", "Within {seconds} s"],
  "lesson.next": ["下一关", "Next"],
  "lesson.graduated": ["毕业啦！", "You're ready!"],
  "lesson.graduated-text": ["和机器人打一局，或者去解谜题？", "Take on the bots, or try the puzzles?"],
  "lesson.puzzles": ["去解谜", "Puzzles"],
  "miss.soaked": ["被水困住了！躲到水花的十字外面。", "The water got you! Keep out of its cross."],
  "miss.drowned": ["被困住的时候，要按 {item} 用针。", "While you are trapped, {item} uses the needle."],
  "miss.burned": ["水会冲掉道具，先捡再炸。", "Water destroys items. Pick them up first."],
  "miss.untouched": [
    "来晚了，要趁他还困着的时候碰到他。",
    "Too late. Touch them while they are still trapped.",
  ],
  "miss.out-of-bubbles": ["水泡用完了，换个位置试试。", "Out of bubbles. Try another place."],
  "miss.out-of-time": ["时间到，再试一次。", "Time is up. Try again."],
} satisfies Record<string | `miss.${Miss}`, Wording>;

export const t = wordsOf({ ...STRINGS, ...lessons });

/** A puzzle leads back to where it was opened. */
export const leaveText = () => t(page.adventure ? "lesson.to-chart" : "lesson.leave");
