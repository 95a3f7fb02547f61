// The backup's words.

import { COMMON, wordsOf } from "../../strings/index.ts";
import { sharing } from "../sharing/strings.ts";
import { storage } from "../storage/strings.ts";

export const backup = {
  "backup.record": "战绩",
  "backup.settings": "设置和按键",
  "backup.save": "保存备份",
  "backup.open": "打开备份",
  "backup.about": "一个备份文件就能把这些全部带走，带到别的网站也行；在别处打开它只会添加，不会覆盖。",
  "backup.merged": "已添加 {maps} 张地图、{replays} 个回放、{matches} 局战绩",
  "backup.nothing-new": "里面的地图、回放和战绩，这里都已经有了",
  "backup.partial": "{trouble}以前的地图、回放和战绩读不到，不会在备份里。",
  "backup.unchanged": "{why} 什么都没有改动。",

  "refused.not-backup": "这不是泡泡湾的备份文件。",
  "refused.cut-backup": "备份文件不完整或已损坏。",
  "refused.newer-backup": "备份来自更新的版本，请刷新页面再试。",
  "refused.large-backup": "文件太大了：备份最多 64 MB。",
};

export const t = wordsOf({ ...COMMON, storage, sharing, backup });
