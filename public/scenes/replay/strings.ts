// The replay viewer's words.

import { STRINGS, type Wording, wordsOf } from "../../strings/index.ts";
import { sharing } from "../sharing/strings.ts";

export const replay = {
  "replay.title": ["回放", "Replay"],
  "replay.leave": ["退出回放", "Leave the replay"],
  "replay.open": ["打开回放文件", "Open a replay file"],
  "replay.last": ["看上一局", "Watch the last match"],
  "replay.star": ["收藏", "Star"],
  "replay.all": ["全部", "All"],
  "replay.starred": ["已收藏", "Starred"],
  "replay.filter": ["显示", "Show"],
  "replay.none": ["打完一局，它就会摆在这里。", "Play a match, and it will stand here."],
  "replay.none-starred": [
    "点亮星星，回放就不会被新的挤掉。",
    "Light a replay's star, and newer ones will not push it out.",
  ],
  "replay.win": ["胜利", "Won"],
  "replay.lose": ["失败", "Lost"],
  "replay.draw": ["平局", "Draw"],
  "replay.watched": ["观战", "Watched"],
  "replay.about": ["最近 20 局和收藏的回放会留着。", "The last 20 and the starred ones stay."],
  "replay.kept": [
    "收藏的也存在服务器上，共 {size} MB 为限。",
    "The server keeps starred ones too, up to {size} MB.",
  ],
  "replay.unfit": ["只在这台设备上", "On this device only"],
  "replay.drop": ["也可以把文件拖到这里。", "You can drop a file here too."],
  "replay.play": ["播放", "Play"],
  "replay.pause": ["暂停", "Pause"],
  "replay.back": ["后退 5 秒", "Back 5 seconds"],
  "replay.forward": ["前进 5 秒", "Forward 5 seconds"],
  "replay.position": ["进度", "Position"],
  "replay.speed": ["播放速度", "Speed"],
  "replay.result": ["看结算", "Show the result"],
  "replay.again": ["再看一遍", "Watch again"],
  "replay.hint": ["空格暂停 · ← → 进退 · ↑ ↓ 变速", "Space pauses · ← → seek · ↑ ↓ speed"],

  "gap.late": ["中途加入：没录到前 {seconds} 秒", "Joined late: the first {seconds} s are missing"],
  "gap.lost": ["掉线了：少了 {seconds} 秒", "Connection lost: {seconds} s are missing"],
  "gap.skipped": ["房主跳过了 {seconds} 秒", "The host skipped {seconds} s"],

  "moment.title": ["精彩时刻", "Highlights"],
  "moment.none": ["这一局风平浪静", "A calm day at sea"],
  "moment.trapped": ["{by} 困住了 {name}", "{by} traps {name}"],
  "moment.trapped-self": ["{name} 困住了自己", "{name} is caught in their own water"],
  "moment.freed": ["{by} 救出了 {name}", "{by} rescues {name}"],
  "moment.freed-self": ["{name} 用针脱困", "{name} breaks free"],
  "moment.popped": ["{by} 戳破了 {name}", "{by} pops {name}"],
  "moment.delivered": ["{name} 把珍珠搬回了家", "{name} brings a pearl home"],
  "moment.vanquished": ["{name} 打倒一只怪物", "{name} beats a monster"],
  "moment.died": ["{name} 出局", "{name} is out"],

  "refused.replay": ["回放打不开", "Can't open that replay"],
  "refused.not-replay": ["这不是泡泡湾的回放文件", "That is not a Bubble Bay replay"],
  "refused.not-utf8": [
    "这不是泡泡湾的回放文件。如果它是地图，请把这个文件另存为 UTF-8",
    "That is not a Bubble Bay replay. If it is a map, save this file as UTF-8",
  ],
  "refused.cut-replay": [
    "回放文件不完整或已损坏，请让对方重新发一次",
    "The replay is cut short or damaged. Ask for the file again",
  ],
  "refused.newer-replay": [
    "回放来自更新的版本，请刷新页面再试",
    "The replay is from a newer version. Reload the page and try again",
  ],
  "refused.large-replay": [
    "文件太大了：回放最多 1 MB，解压后最多 4 MB",
    "Too large: a replay is at most 1 MB, and 4 MB unpacked",
  ],
} satisfies Record<string, Wording>;

export const t = wordsOf({ ...STRINGS, ...sharing, ...replay });
