// What a match says of itself. `{move}`, `{bubble}` and `{item}` stand for the controls in hand.

import type { Item } from "../gen/types.js";
import type { Wording } from "./table.ts";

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
} satisfies Record<`tip.${Item}`, Wording>;

export const tips = {
  ...itemTips,
  "tip.tide": [
    "涨潮了！往中间走，闪烁的格子马上会被淹没。",
    "The tide is coming! Make for the middle, and off the flashing cells.",
  ],
  "tip.ghost": [
    "你变成幽灵了：随便飘，光环长满时按 {bubble} 捣个乱。",
    "You are a ghost. Float anywhere, and when your halo is full, {bubble} makes mischief.",
  ],
  "tip.escape": ["快按 {item}，用针逃出来！", "Quick! {item} uses your needle!"],

  "deed.trapped": ["{by} 困住了 {name}", "{by} trapped {name}"],
  "deed.trapped-self": ["{name} 困住了自己", "{name} trapped themself"],
  "deed.popped": ["{by} 戳破了 {name}", "{by} popped {name}"],
  "deed.freed": ["{by} 救出了 {name}", "{by} freed {name}"],
  "deed.freed-self": ["{name} 用针逃了出来", "{name} used a needle"],
  "deed.ghost": ["幽灵{name}", "Ghost {name}"],
  "deed.map": ["地图", "The map"],

  "downfall.tide": ["你被潮水卷走了。", "The tide swept you away."],
  "downfall.own": ["你被自己的水泡困住了", "Trapped by your own bubble"],
  "downfall.theirs": ["你被 {name} 的水泡困住了", "Trapped by {name}'s bubble"],
  "downfall.own-trigger": ["（是你的水泡引爆的）", ", set off by yours"],
  "downfall.their-trigger": ["（是 {name} 的水泡引爆的）", ", set off by {name}'s"],
  "downfall.popped": ["，又被 {name} 戳破。", ", and popped by {name}."],
  "downfall.drowned": ["，没能逃出来。", ", and out of time."],
} satisfies Record<string, Wording>;
