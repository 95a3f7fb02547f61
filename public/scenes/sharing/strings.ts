// The words that the shelves share.

import { COMMON, wordsOf } from "../../strings/index.ts";
import { storage } from "../storage/strings.ts";

export const sharing = {
  "shelf.maps": "我的地图",
  "shelf.replays": "我的回放",
  "shelf.delete": "删除",
  "shelf.deleted": "已删除",
  "shelf.restore": "撤销删除",
  "shelf.failed": "没能存下",
  "shelf.unreadable": "打不开",
  "kept.on-server": "服务器上也存着一份。",
  "kept.here": "目前只在这台设备上。",
  "kept.off": "只在这台设备上，服务器不再保存。",
  "kept.failed": "目前只在这台设备上：{why}",
  "kept.behind": "最近的改动还只在这台设备上：{why}",
  "picture.long-press": "长按保存图片，或发给朋友",
  "file.map-in-room": "这是一张地图，已放进“我的地图”。离开房间后可以在编辑器里打开。",
};

export const t = wordsOf({ ...COMMON, storage, sharing });
