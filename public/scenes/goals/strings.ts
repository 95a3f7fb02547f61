import { type Wording, wordsOf } from "../../strings/index.ts";

export const goals = {
  "goal.pop": ["消灭怪物", "Pop them all"],
  "goal.guard": ["守住沙堡", "Guard the castle"],
  "goal.escort": ["护送小鸭", "Escort the duckling"],
  "goal.escape": ["逃出潮水", "Escape the tide"],
  "goal.race": ["珍珠赛跑", "Race for pearls"],
  "goal.duel": ["单挑对决", "Duel"],
  "task.pop": ["用水困住怪物，再碰一下戳破。", "Trap each monster with water, then touch it."],
  "task.guard": [
    "别让怪物咬沙堡。你的水伤不到它。",
    "Keep the monsters off the castle. Your water can't harm it.",
  ],
  "task.escort": [
    "清掉路上的箱子和怪物，小鸭会自己回窝。",
    "Clear boxes and monsters from its way, and it walks home.",
  ],
  "task.escape": [
    "潮水要来了！炸开一条路，站上木筏。",
    "The tide is coming! Break through and get on the raft.",
  ],
  "task.race": ["尽快捡够珍珠，箱子下面也可能有。", "Gather enough pearls, and fast. Boxes may hide some."],
  "task.duel": ["困住对手再戳破，打光对手的心。", "Trap and pop your rival until they have no heart left."],

  "star.clear": ["过关", "Clear the stage"],
  "star.time": ["{time} 以内过关", "Clear it within {time}"],
  "star.unhurt": ["一次也不中招", "Never get hit"],
  "star.bubbles": ["最多放 {amount} 个水泡", "Lay at most {amount} bubbles"],
  "star.boxes": ["打破 {amount} 个箱子", "Break {amount} boxes"],
  "star.chain": ["{amount} 个水泡一起爆", "Burst {amount} bubbles at once"],
  "star.pops": ["打倒 {amount} 只怪物", "Pop {amount} monsters"],
  "star.hearts": ["留住 {amount} 颗心", "Keep {amount} hearts"],
  "star.pearls": ["捡到 {amount} 颗珍珠", "Gather {amount} pearls"],
  "star.lead": ["比对手多 {amount} 颗珍珠", "Win by {amount} pearls"],
} satisfies Record<string, Wording>;

export const t = wordsOf(goals);
