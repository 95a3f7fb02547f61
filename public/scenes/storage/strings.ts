// What is said when something could not be kept, and the way to the backup. The editor, the replay viewer and the record build on these words.

import { COMMON, wordsOf } from "../../strings/index.ts";

export const storage = {
  "trouble.no-space": "设备的存储空间满了。",
  "trouble.refused": "浏览器不让本页存东西。",
  "trouble.too-many-maps": "“我的地图”最多放 500 张，请先删掉一些。",
  "trouble.too-many-stars": "最多收藏 200 个回放，请先取消一些。",
  "trouble.too-many-matches": "战绩最多记 50000 局。",
  "trouble.too-many-replays": "“我的回放”最多放 400 个，请先删掉一些。",

  "risk.map": "地图没能存下：{trouble}",
  "risk.replay": "回放没能存下：{trouble}",
  "risk.progress": "设置和星星没能存下：{trouble}关掉页面前请先备份。",
  "risk.in-app": "你的东西只存在这个 App 里，可能被它清掉。",
  "risk.erasable": "你的东西只存在这个浏览器里，可能被它清掉。",
  "risk.save": "保存为文件",

  "keep.map": "收藏这张地图",
  "keep.done": "已收藏",
  "moving.title": "换设备",
  "moving.privacy": "隐私",
  "backup.button": "备份",
  "backup.setting": "我的东西",
  "backup.title": "备份与恢复",
};

export const t = wordsOf({ ...COMMON, storage });
