// What each monster does, and what works against it.

import type { Species } from "../../gen/types.js";
import { wordsOf } from "../../strings/index.ts";

export const hints: Record<Species, string> = {
  jelly: "到处乱飘。把水泡放在它要去的地方。",
  shark: "追着你跑。在身后放水泡，把它引过来。",
  swordfish: "看见你就直冲。闪到一边，趁它撞晕下手。",
  hermit: "壳能挡一下。隔一会儿再炸第二下。",
  frog: "会吞水泡。放一个当诱饵，用另一个引爆。",
  puffer: "一靠近就鼓起来喷水。躲开，趁它瘪了下手。",
  mole: "从你脚下钻出来。在红圈上放水泡，再走开。",
  penguin: "滑过来踢水泡。贴着墙放，它就踢不动。",
  windup: "绕着圈下水泡。路线不变，在前面等它。",
  spook: "能穿过箱子。面对着它，它就捂住眼不敢动。",
  crab: "只会横着走、横着夹。从上方或下方靠近。",
  kraken: "会淹掉你站的整行整列。别停在红圈上。",
  cobra: "钻进沙里，从你脚下冒头。留个水泡再跑。",
  walrus: "肚皮一滑就是三条道。让开，等他撞晕。",
  dredger: "绕场扔水泡，还会水冲传送带。在它前面放。",
  dragon: "一口喷三条道，还会跳过来。放在他的落点。",
};

export const hintOf = wordsOf({ hints });

export const bestiary = { "bestiary.title": "这一关的怪物" };

export const t = wordsOf({ bestiary });
