// What is said when something could not be kept, and the way to the backup. The editor, the replay viewer and the record build on these words.

import { STRINGS, type Wording, wordsOf } from "../../strings/index.ts";

export const storage = {
  "trouble.no-space": ["设备的存储空间满了。", "This device's storage is full."],
  "trouble.refused": ["浏览器不让本页存东西。", "The browser won't let this page store anything."],
  "trouble.too-many-maps": [
    "“我的地图”最多放 500 张，请先删掉一些。",
    "“My maps” holds 500 at most. Delete some first.",
  ],
  "trouble.too-many-stars": [
    "最多收藏 200 个回放，请先取消一些。",
    "At most 200 replays can have a star. Take some off first.",
  ],
  "trouble.too-many-matches": ["战绩最多记 50000 局。", "The record holds 50,000 matches at most."],
  "trouble.too-many-replays": [
    "“我的回放”最多放 400 个，请先删掉一些。",
    "“My replays” holds 400 at most. Delete some first.",
  ],

  "risk.map": ["地图没能存下：{trouble}", "The map was not saved. {trouble}"],
  "risk.replay": ["回放没能存下：{trouble}", "The replay was not kept. {trouble}"],
  "risk.progress": [
    "设置和星星没能存下：{trouble}关掉页面前请先备份。",
    "Your settings and stars are not being saved. {trouble} Back them up before you close this page.",
  ],
  "risk.in-app": [
    "你的东西只存在这个 App 里，可能被它清掉。",
    "Your things are only inside this app, which may clear them.",
  ],
  "risk.erasable": [
    "你的东西只存在这个浏览器里，可能被它清掉。",
    "Your things are only in this browser, which may clear them.",
  ],
  "risk.save": ["保存为文件", "Save as a file"],

  "keep.map": ["收藏这张地图", "Keep this map"],
  "keep.done": ["已收藏", "Kept"],
  "moving.title": ["换设备", "Change device"],
  "moving.privacy": ["隐私", "Privacy"],
  "backup.button": ["备份", "Backup"],
  "backup.setting": ["我的东西", "My things"],
  "backup.title": ["备份与恢复", "Back up and restore"],
} satisfies Record<string, Wording>;

export const t = wordsOf({ ...STRINGS, ...storage });
