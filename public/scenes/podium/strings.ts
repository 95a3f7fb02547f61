import type { Award } from "../../gen/types.js";
import { COMMON, wordsOf } from "../../strings/index.ts";

export const podium = {
  "podium.champion": "今晚的冠军",
  "podium.nobody": "难分高下",
  "podium.wins": "{count} 胜",
  "podium.traps": "困住 {count}",
  "podium.points": "{count} 分",
  "podium.waited": "还没上场",
  "podium.found": "下次还约？建个俱乐部",
  "podium.in-club": "今晚的积分已记入俱乐部",
  "podium.club-poster": "俱乐部海报",
  "poster.title": "海报",
  "poster.champion": "当晚的冠军",
  "poster.empty": "虚位以待",
  "poster.equals": "{count} 人并列",
  "poster.month": "{month}积分榜",
  "poster.join": "扫码加入俱乐部",
  "podium.share": "分享图片",
  "podium.scan": "扫码来玩",
  "award.traps": "水牢看守",
  "award.pops": "戳戳大王",
  "award.rescues": "救生员",
  "award.boxes": "拆迁队长",
  "award.items": "捡漏高手",
  "award.early-bath": "洗澡最早",
} satisfies Record<string | `award.${Award}`, string>;

export const t = wordsOf({ ...COMMON, podium });
