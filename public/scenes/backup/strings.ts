// The backup's words.

import { STRINGS, type Wording, wordsOf } from "../../strings/index.ts";
import { sharing } from "../sharing/strings.ts";

export const backup = {
  "backup.record": ["战绩", "Record"],
  "backup.settings": ["设置和按键", "Settings and keys"],
  "backup.save": ["保存备份", "Save a backup"],
  "backup.open": ["打开备份", "Open a backup"],
  "backup.about": [
    "一个备份文件就能把这些全部带走，带到别的网站也行；在别处打开它只会添加，不会覆盖。",
    "One backup file takes all this along, even to another site. Opening it elsewhere adds, and overwrites nothing.",
  ],
  "backup.merged": [
    "已添加 {maps} 张地图、{replays} 个回放、{matches} 局战绩",
    "Added. Maps: {maps}, replays: {replays}, matches: {matches}",
  ],
  "backup.nothing-new": [
    "里面的地图、回放和战绩，这里都已经有了",
    "All its maps, replays and matches are here already",
  ],
  "backup.partial": [
    "{trouble}以前的地图、回放和战绩读不到，不会在备份里。",
    "{trouble} Earlier maps, replays and matches can't be read, so a backup won't have them.",
  ],
  "backup.unchanged": ["{why} 什么都没有改动。", "{why} Nothing was changed."],

  "refused.not-backup": ["这不是泡泡湾的备份文件。", "That is not a Bubble Bay backup."],
  "refused.cut-backup": ["备份文件不完整或已损坏。", "The backup is cut short or damaged."],
  "refused.newer-backup": [
    "备份来自更新的版本，请刷新页面再试。",
    "The backup is from a newer version. Reload the page and try again.",
  ],
  "refused.large-backup": ["文件太大了：备份最多 64 MB。", "Too large: a backup is at most 64 MB."],
} satisfies Record<string, Wording>;

export const t = wordsOf({ ...STRINGS, ...sharing, ...backup });
