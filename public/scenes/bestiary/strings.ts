// What each monster does, and what works against it.

import type { Species } from "../../gen/types.js";
import { type Wording, wordsOf } from "../../strings/index.ts";

export const hints: Record<Species, Wording> = {
  jelly: ["到处乱飘。把水泡放在它要去的地方。", "It drifts about. Lay a bubble where it is going."],
  shark: ["追着你跑。在身后放水泡，把它引过来。", "It chases you. Lay a bubble behind you, and lead it in."],
  swordfish: [
    "看见你就直冲。闪到一边，趁它撞晕下手。",
    "It charges in a line. Step aside, and strike while it is dazed.",
  ],
  hermit: ["壳能挡一下。隔一会儿再炸第二下。", "Its shell takes one hit. Use two bubbles, a moment apart."],
  frog: [
    "会吞水泡。放一个当诱饵，用另一个引爆。",
    "It swallows bubbles. Bait it with one, and set that off with another.",
  ],
  puffer: [
    "一靠近就鼓起来喷水。躲开，趁它瘪了下手。",
    "It swells and bursts when you come near. Back off, then strike while it is flat.",
  ],
  mole: [
    "从你脚下钻出来。在红圈上放水泡，再走开。",
    "It comes up under you. Lay a bubble on the red mark, and step away.",
  ],
  penguin: [
    "滑过来踢水泡。贴着墙放，它就踢不动。",
    "It slides in and kicks bubbles. One against a wall will not budge.",
  ],
  windup: [
    "绕着圈下水泡。路线不变，在前面等它。",
    "It lays bubbles round a circuit that never changes. Lay yours ahead of it.",
  ],
  spook: [
    "能穿过箱子。面对着它，它就捂住眼不敢动。",
    "It floats through boxes. Face it, and it stops to cover its eyes.",
  ],
  crab: [
    "只会横着走、横着夹。从上方或下方靠近。",
    "He walks and pinches only sideways. Come at him from above or below.",
  ],
  kraken: [
    "会淹掉你站的整行整列。别停在红圈上。",
    "He floods your row and your column. Keep off the red marks.",
  ],
  cobra: [
    "钻进沙里，从你脚下冒头。留个水泡再跑。",
    "It burrows and comes up under you. Leave a bubble there, and run.",
  ],
  walrus: [
    "肚皮一滑就是三条道。让开，等他撞晕。",
    "He belly-slides down three lanes. Stand clear, and strike when he crashes.",
  ],
  dredger: [
    "绕场扔水泡，还会水冲传送带。在它前面放。",
    "It lobs bubbles and floods the belts. Lay yours in its path.",
  ],
  dragon: [
    "一口喷三条道，还会跳过来。放在他的落点。",
    "He breathes down three lanes, and leaps at you. Lay where he will land.",
  ],
};

export const hintOf = wordsOf(hints);

export const bestiary = { "bestiary.title": ["这一关的怪物", "Monsters of this stage"] } as const;

export const t = wordsOf(bestiary);
