import type { Award } from "../../gen/types.js";
import { STRINGS, type Wording, wordsOf } from "../../strings/index.ts";

export const podium = {
  "podium.champion": ["今晚的冠军", "Champion!"],
  "podium.nobody": ["难分高下", "All square"],
  "podium.wins": ["{count} 胜", "Wins: {count}"],
  "podium.traps": ["困住 {count}", "Traps: {count}"],
  "podium.points": ["{count} 分", "{count} pt"],
  "podium.waited": ["还没上场", "Yet to play"],
  "podium.found": ["下次还约？建个俱乐部", "Same again? Make a club"],
  "podium.in-club": ["今晚的积分已记入俱乐部", "Tonight counts for the club"],
  "podium.club-poster": ["俱乐部海报", "Club poster"],
  "poster.title": ["海报", "Poster"],
  "poster.champion": ["当晚的冠军", "Champion!"],
  "poster.empty": ["虚位以待", "Up for grabs"],
  "poster.equals": ["{count} 人并列", "{count} tied"],
  "poster.month": ["{month}积分榜", "{month}'s table"],
  "poster.join": ["扫码加入俱乐部", "Scan to join the club"],
  "podium.share": ["分享图片", "Share the picture"],
  "podium.scan": ["扫码来玩", "Scan to play"],
  "award.traps": ["水牢看守", "Jailer"],
  "award.pops": ["戳戳大王", "Big poker"],
  "award.rescues": ["救生员", "Lifeguard"],
  "award.boxes": ["拆迁队长", "Wrecker"],
  "award.items": ["捡漏高手", "Magpie"],
  "award.early-bath": ["洗澡最早", "Early bath"],
} satisfies Record<string | `award.${Award}`, Wording>;

export const t = wordsOf({ ...STRINGS, ...podium });
