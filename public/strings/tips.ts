// What a match says of itself. `{move}`, `{bubble}` and `{item}` stand for the controls in hand.

import { SHIELD, STAR, TICKS_PER_SECOND } from "../gen/catalogue.ts";
import type { Item } from "../gen/types.js";
import type { Wording } from "./table.ts";

const [shield, star] = [SHIELD, STAR].map((ticks) => ticks / TICKS_PER_SECOND);

const itemTips = {
  "tip.power": ["水花更长了，记得躲远一点。", "Your water reaches further, so hide further off."],
  "tip.bubble": ["可以同时多放一个水泡。", "You can have one more bubble out at once."],
  "tip.speed": ["跑得更快了。", "You run faster."],
  "tip.needle": ["被困住时，按 {item} 就能逃出来。", "When you are trapped, {item} gets you out."],
  "tip.remote": [
    "按 {item} 放遥控水泡，再按 {bubble} 引爆。",
    "{item} lays a remote bubble, and {bubble} bursts it.",
  ],
  "tip.kick": ["朝水泡走过去，就能把它踢飞。", "Walk into a bubble to kick it away."],
  "tip.max-power": [
    "水花一下子变到最长，小心别淹到自己！",
    "Your water is as long as it gets. Mind yourself!",
  ],
  "tip.max-speed": ["速度一下子变到最快。", "You run as fast as you can."],
  "tip.turtle": ["走得很慢，但能替你挡一次水。", "Slow, but it takes one hit for you."],
  "tip.owl": ["不快不慢，能替你挡一次水。", "Brisk, and it takes one hit for you."],
  "tip.pirate-turtle": ["跑得飞快，还能替你挡一次水。", "Very fast, and it takes one hit for you."],
  "tip.ufo": [
    "能飞越障碍、挡一次水，但捡不了道具。",
    "It flies over obstacles and takes one hit, but picks nothing up.",
  ],
  "tip.glove": [
    "按 {item}，把面前或脚下的水泡扔过障碍。",
    "{item} throws the bubble ahead, or the one underfoot, over obstacles.",
  ],
  "tip.dart": [
    "按 {item} 射出飞镖，打中的水泡立刻就爆。",
    "{item} throws it, and the first bubble in its way bursts.",
  ],
  "tip.shield": [
    `水来之前按 {item}，${shield} 秒内不怕水。`,
    `{item} keeps water off you for ${shield} seconds.`,
  ],
  "tip.spring": ["按 {item} 向前跳，越过一个障碍或水泡。", "{item} jumps over one obstacle or bubble."],
  "tip.banana": [
    "按 {item} 丢下香蕉皮，谁踩谁滑到底。",
    "{item} drops a peel. Whoever steps on it slides away.",
  ],
  "tip.imp": [
    "方向反了，或者水泡自己往外冒！碰一下别人就能甩掉。",
    "Keys turn round, or bubbles lay themselves! Touch someone to pass it on.",
  ],
  "tip.star": [`${star} 秒内，速度、威力、水泡全满！`, `Full speed, power and bubbles, for ${star} seconds!`],
} satisfies Record<`tip.${Item}`, Wording>;

export const tips = {
  ...itemTips,
  "tip.overtime": ["加时！谁先领先谁就赢", "Sudden death! Whoever leads first wins"],
  "tip.laden": [
    "快搬回自己的贝壳！抱着珍珠走得慢，也不能放水泡",
    "Take it home to your shell! With a pearl you are slow, and lay no bubbles",
  ],
  "tip.caught": ["困住了！快去碰一下，不然它会挣脱", "Trapped! Touch it before it breaks free"],
  "quest.points": ["拿到 {target} 分", "Score {target} points"],
  "quest.boxes": ["冲破 {target} 个箱子", "Break {target} boxes"],
  "quest.traps": ["困住对手 {target} 次", "Trap opponents {target} times"],
  "quest.seconds": ["撑过 {target} 秒", "Last {target} seconds"],
  "quest.items": ["捡到 {target} 个道具", "Pick up {target} items"],
  "quest.pops": ["戳破 {target} 个对手", "Pop {target} opponents"],
  "tip.tide": [
    "涨潮了！往中间走，闪烁的格子马上会被淹没。",
    "The tide is coming! Make for the middle, and off the flashing cells.",
  ],
  "tip.ghost": [
    "你变成幽灵了：随便飘，光环长满时按 {bubble} 捣个乱。",
    "You are a ghost. Float anywhere, and when your halo is full, {bubble} makes mischief.",
  ],
  "tip.ice": [
    "冰上停不下来，只能在格子中间拐弯。",
    "You cannot stop on ice, and turn only in the middle of a cell.",
  ],
  "tip.spikes": ["尖刺不扎人，但水泡一碰就爆。", "Spikes do not hurt you, but burst a bubble at once."],
  "tip.portal": ["走进传送门，会从同色的另一扇出来。", "Step into a portal to come out of its twin."],
  "tip.tough-box": ["铁箱要炸两次才会开。", "An iron-bound box takes two hits."],
  "tip.cannon": [
    "地上亮起箭头，水炮就要开火了。",
    "Arrows on the floor mean that a water cannon is about to fire.",
  ],
  "tip.escape": ["快按 {item}，用针逃出来！", "Quick! {item} uses your needle!"],

  "match.ping": ["延迟 {ms} 毫秒", "Ping {ms} ms"],
  "connection.good": ["网络良好，延迟 {ms} 毫秒", "Good connection, ping {ms} ms"],
  "connection.fair": ["网络一般，延迟 {ms} 毫秒", "Fair connection, ping {ms} ms"],
  "connection.poor": ["网络较差，延迟 {ms} 毫秒", "Poor connection, ping {ms} ms"],
  "connection.stalled": ["网络卡了一下", "The connection has stalled"],
  "connection.advice": [
    "你的网络不太好。靠近路由器或换个网络会好些。",
    "Poor connection. Try another network.",
  ],

  "event.trapped": ["{by} 困住了 {name}", "{by} trapped {name}"],
  "event.trapped-self": ["{name} 困住了自己", "{name} trapped themself"],
  "event.popped": ["{by} 戳破了 {name}", "{by} popped {name}"],
  "event.freed": ["{by} 救出了 {name}", "{by} freed {name}"],
  "event.freed-self": ["{name} 用针逃了出来", "{name} used a needle"],
  "event.stole": ["{name} 抢到了珍珠", "{name} has a pearl"],
  "event.delivered": ["{name} 把珍珠搬回了家", "{name} brought one home"],
  "event.ghost": ["幽灵{name}", "Ghost {name}"],
  "event.map": ["水炮", "A cannon"],

  "match.out": ["你出局了，看看结果如何", "You are out. See how it ends!"],
  "downfall.tide": ["你被潮水卷走了。", "The tide swept you away."],
  "downfall.own": ["你被自己的水泡困住了", "Trapped by your own bubble"],
  "downfall.theirs": ["你被 {name} 的水泡困住了", "Trapped by {name}'s bubble"],
  "downfall.monster": ["你被{name}困住了", "Trapped by a monster ({name})"],
  "downfall.cannon": ["你被水炮打中了", "Hit by a water cannon"],
  "downfall.cannon-trigger": ["（是水炮引爆的）", ", set off by a water cannon"],
  "downfall.own-trigger": ["（是你引爆的）", ", set off by yours"],
  "downfall.theirs-trigger": ["（是 {name} 引爆的）", ", set off by {name}'s"],
  "downfall.popped": ["，又被 {name} 戳破。", ", and popped by {name}."],
  "downfall.drowned": ["，没能逃出来。", ", and out of time."],
} satisfies Record<string, Wording>;
