// The replay viewer's words.

import { COMMON, wordsOf } from "../../strings/index.ts";
import { sharing } from "../sharing/strings.ts";
import { storage } from "../storage/strings.ts";

export const replay = {
  "replay.title": "回放",
  "replay.leave": "退出回放",
  "replay.open": "打开回放文件",
  "replay.last": "看上一局",
  "replay.star": "收藏",
  "replay.all": "全部",
  "replay.starred": "已收藏",
  "replay.filter": "显示",
  "replay.none": "打完一局，它就会摆在这里。",
  "replay.none-starred": "点亮星星，回放就不会被新的挤掉。",
  "replay.win": "胜利",
  "replay.lose": "失败",
  "replay.draw": "平局",
  "replay.watched": "观战",
  "replay.about": "最近 20 局和收藏的回放会留着。",
  "replay.kept": "收藏的也存在服务器上，共 {size} MB 为限。",
  "replay.unfit": "只在这台设备上",
  "replay.drop": "也可以把文件拖到这里。",
  "replay.play": "播放",
  "replay.pause": "暂停",
  "replay.back": "后退 5 秒",
  "replay.forward": "前进 5 秒",
  "replay.position": "进度",
  "replay.speed": "播放速度",
  "replay.result": "看结算",
  "replay.again": "再看一遍",
  "replay.hint": "空格暂停 · ← → 进退 · ↑ ↓ 变速",

  "gap.late": "中途加入：没录到前 {seconds} 秒",
  "gap.lost": "掉线了：少了 {seconds} 秒",
  "gap.skipped": "房主跳过了 {seconds} 秒",

  "moment.title": "精彩时刻",
  "moment.none": "这一局风平浪静",
  "moment.trapped": "{by} 困住了 {name}",
  "moment.trapped-self": "{name} 困住了自己",
  "moment.freed": "{by} 救出了 {name}",
  "moment.freed-self": "{name} 用针脱困",
  "moment.popped": "{by} 戳破了 {name}",
  "moment.delivered": "{name} 把珍珠搬回了家",
  "moment.vanquished": "{name} 打倒一只怪物",
  "moment.died": "{name} 出局",

  "refused.replay": "回放打不开",
  "refused.not-replay": "这不是泡泡湾的回放文件",
  "refused.not-utf8": "这不是泡泡湾的回放文件。如果它是地图，请把这个文件另存为 UTF-8",
  "refused.cut-replay": "回放文件不完整或已损坏，请让对方重新发一次",
  "refused.newer-replay": "回放来自更新的版本，请刷新页面再试",
  "refused.large-replay": "文件太大了：回放最多 1 MB，解压后最多 4 MB",
};

export const t = wordsOf({ ...COMMON, storage, sharing, replay });
