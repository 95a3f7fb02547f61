// The words that the shelves share.

import { STRINGS, type Wording, wordsOf } from "../../strings/index.ts";
import { storage } from "../storage/strings.ts";

export const sharing = {
  ...storage,
  "shelf.maps": ["我的地图", "My maps"],
  "shelf.replays": ["我的回放", "My replays"],
  "shelf.delete": ["删除", "Delete"],
  "shelf.deleted": ["已删除", "Deleted"],
  "shelf.restore": ["撤销删除", "Undo delete"],
  "shelf.failed": ["没能存下", "Not saved"],
  "shelf.unreadable": ["打不开", "Can't be read"],
  "kept.on-server": ["服务器上也存着一份。", "The server keeps a copy."],
  "kept.here": ["目前只在这台设备上。", "On this device only, for now."],
  "kept.off": ["只在这台设备上，服务器不再保存。", "On this device only. The server keeps no copy."],
  "kept.failed": ["目前只在这台设备上：{why}", "On this device only, for now. {why}"],
  "kept.behind": ["最近的改动还只在这台设备上：{why}", "Recent changes are on this device only. {why}"],
  "picture.long-press": ["长按保存图片，或发给朋友", "Press and hold the picture to save or send it"],
  "file.map-in-room": [
    "这是一张地图，已放进“我的地图”。离开房间后可以在编辑器里打开。",
    "That is a map. It is now in “My maps”, and the editor can open it once you leave the room.",
  ],
} satisfies Record<string, Wording>;

export const t = wordsOf({ ...STRINGS, ...sharing });
