import { type Wording, wordsOf } from "../../strings/index.ts";

export const goals = {
  "goal.pop": ["消灭怪物", "Pop them all"],
  "goal.guard": ["守住沙堡", "Guard the castle"],
  "goal.escort": ["护送小鸭", "Escort the duckling"],
  "goal.escape": ["逃出潮水", "Escape the tide"],
  "goal.race": ["珍珠赛跑", "Race for pearls"],
  "goal.duel": ["单挑对决", "Duel"],
  "goal.boss": ["挑战首领", "Beat the boss"],
  "task.boss": ["躲开红圈，用水打它很多下。", "Keep off the red marks, and hit it with water many times."],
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

  "rule.pop": ["{time} 以内打倒所有怪物就过关。", "Beat every monster within {time}."],
  "rule.boss": [
    "{time} 以内打倒首领就过关。地上的红圈是它要打的地方。",
    "Beat the boss within {time}. Red marks show where it will strike.",
  ],
  "rule.guard": [
    "怪物挨着沙堡就会咬掉它的心，你的水伤不到它。打倒每一波怪物，或者守满 {time} 就过关。",
    "A monster next to the castle bites its hearts off, and your water can't harm it. Beat every wave, or hold out for {time}.",
  ],
  "rule.escort": [
    "小鸭沿着脚印走，遇到箱子、水泡和怪物会停下。你的水伤不到它。{time} 以内送它回窝，别让它的心掉光。",
    "The duckling follows the footprints, and stops for boxes, bubbles and monsters. Your water can't harm it. Get it to its nest within {time}, with a heart left.",
  ],
  "rule.escape": [
    "潮水一排一排涌来，会卷走一切。木筏上很安全，还在场的人都站上去就过关。",
    "The tide takes one line after another, with all that is on it. The raft is safe, and it sails when everyone who is still in stands on it.",
  ],
  "rule.race": [
    "走过去就能捡起珍珠，水冲不走它。{time} 以内捡够就过关，有对手时要抢在前面。",
    "Walk over a pearl to gather it. Water leaves it be. Gather enough within {time}, and before any rival does.",
  ],
  "rule.duel": [
    "出局一次就少一颗心。打光对手的心，或者 {time} 后心更多就过关。",
    "Going out costs a heart. Take all of your rival's, or have more left after {time}.",
  ],
  "rule.returns": ["出局 {seconds} 秒后回来。", "Whoever is out is back in {seconds} s."],
  "rule.carry": ["道具会带到同一座岛的下一关。", "Items carry over to the island's next stage."],
  "rule.all-out": ["全员出局就重来。", "If everyone is out, you try again."],

  "meter.monsters": ["还剩 {have} 只", "{have} left"],
  "meter.waves": ["已来 {have}/{of} 波", "Waves {have}/{of}"],
  "meter.hearts": ["{have}/{of} 颗心", "Hearts: {have} of {of}"],
  "meter.way": ["走了 {have}/{of} 格", "Steps: {have} of {of}"],
  "meter.pearls": ["{have}/{of} 颗珍珠", "Pearls: {have} of {of}"],
  "meter.aboard": ["上木筏 {have}/{of}", "Aboard {have}/{of}"],

  "news.wave": ["第 {number} 波怪物来了", "Wave {number} is here"],
  "news.bitten": ["挨了一下，还剩 {hearts} 颗心", "Ouch! Hearts left: {hearts}"],
  "news.gathered": ["{name} 捡到一颗珍珠", "{name} gathered a pearl"],
  "news.boarded": ["{name} 上了木筏", "{name} is on the raft"],

  "ending.cleared": ["怪物全部打倒", "Every monster is beaten"],
  "ending.all-out": ["全员出局", "Every player is out"],
  "ending.time-up": ["时间到，还差一点", "Time ran out"],
  "ending.held": ["沙堡守住了", "The castle still stands"],
  "ending.castle-fell": ["沙堡被咬塌了", "The castle has fallen"],
  "ending.nested": ["小鸭平安回窝", "The duckling is safe in its nest"],
  "ending.duckling-fled": ["小鸭被吓跑了", "The duckling was frightened away"],
  "ending.sailed": ["坐上木筏，逃出了潮水", "The raft sailed ahead of the tide"],
  "ending.gathered": ["珍珠捡够了", "Enough pearls are gathered"],
  "ending.outraced": ["慢了一步，珍珠不够了", "Too many pearls are gone"],
  "ending.rival-beaten": ["赢下了这场对决", "The duel is won"],
  "ending.bested": ["对手赢了这场对决", "The rival has won the duel"],

  "stage.islands": ["岛", "Island"],
  "stage.stars": ["星星", "Stars"],
} satisfies Record<string, Wording>;

export const t = wordsOf(goals);
