// The editor's words.

import { STRINGS, wordsOf } from "../../strings/index.ts";
import type { Wording } from "../../strings/table.ts";
import { sharing } from "../sharing/strings.ts";

export const editor = {
  "editor.leave": ["返回大厅", "Back to the lobby"],
  "editor.name": ["地图名", "Map name"],
  "editor.english-name": ["英文名（可不填）", "English name (optional)"],
  "editor.untitled": ["我的地图", "My map"],
  "editor.board": [
    "地图。方向键移动，空格绘制，Delete 擦除",
    "The map. Arrows move, Space paints, Delete erases",
  ],
  "editor.cell": ["第 {row} 行第 {column} 列", "Row {row}, column {column}"],
  "editor.undo": ["撤销", "Undo"],
  "editor.redo": ["重做", "Redo"],
  "editor.try": ["试玩", "Try it"],
  "editor.host": ["开房间", "Host"],
  "editor.hint": [
    "右键擦除 · 数字键选图块 · Ctrl+Z 撤销",
    "Right-click erases · 1–0 pick a tile · Ctrl+Z undoes",
  ],

  "theme.title": ["主题", "Theme"],
  "theme.pirate": ["海盗船", "Ship"],
  "theme.village": ["小区", "Village"],
  "theme.factory": ["工厂", "Factory"],

  "tile.title": ["图块", "Tiles"],
  "tile.floor": ["空地", "Floor"],
  "tile.box": ["箱子", "Box"],
  "tile.crate": ["木箱", "Crate"],
  "tile.solid": ["障碍", "Solid"],
  "tile.landmark": ["地标", "Landmark"],
  "tile.bush": ["草丛", "Bush"],
  "tile.spawn": ["起点", "Spawn"],
  "tile.up": ["向上", "Belt up"],
  "tile.down": ["向下", "Belt down"],
  "tile.left": ["向左", "Belt left"],
  "tile.right": ["向右", "Belt right"],
  "about.floor": ["擦掉格子里的东西", "Erases whatever is there"],
  "about.box": ["水能冲破，可能掉出道具", "Water breaks it, and an item may drop"],
  "about.crate": ["能推动，水也能冲破", "Can be pushed, and water breaks it"],
  "about.solid": ["挡人也挡水", "Stops players and water"],
  "about.landmark": ["横着连起来就是一座", "A row of these makes one landmark"],
  "about.bush": ["能藏人，也能藏水泡", "Hides players and bubbles"],
  "about.spawn": ["要有六到八个，有几个就能坐几人", "Six to eight: one for each seat"],
  "about.belt": ["传送带，带着人和水泡走", "Carries players and bubbles along"],
  "about.mount": ["开局就在这里的坐骑", "A mount that waits here at the start"],

  "tool.title": ["工具", "Tool"],
  "tool.brush": ["画笔", "Brush"],
  "tool.rectangle": ["方块", "Rectangle"],
  "tool.fill": ["填充", "Fill"],
  "mirror.title": ["镜像", "Mirror"],
  "mirror.off": ["不镜像", "No mirror"],
  "mirror.sideways": ["左右镜像", "Mirror left and right"],
  "mirror.upright": ["上下镜像", "Mirror top and bottom"],
  "mirror.both": ["四角镜像", "Mirror four ways"],
  "mirror.turned": ["中心对称", "Mirror through the centre"],

  "check.title": ["地图检查", "Map check"],
  "check.passed": ["检查通过，可以开战！", "All clear. Ready to play!"],
  "problem.too-few-spawns": ["起点不够：需要 6 个，现在有 {found} 个", "Too few spawns: {found} of 6"],
  "problem.too-many-spawns": [
    "起点太多：最多 {most} 个，现在有 {found} 个",
    "Too many spawns: {found}, for {most} seats",
  ],
  "problem.bad-classic-cell": [
    "看不懂“{found}”：classic 一行要写成 x,y,字符",
    "Cannot read “{found}”: the classic heading lists cells as x,y,character",
  ],
  "problem.unplayable-classic": [
    "按 classic 一行改过之后，这张图没法六人开战",
    "With the cells of the classic heading, this is no playable map for six",
  ],
  "problem.walled-in": ["这个起点被障碍围死了", "This spawn is walled in"],
  "problem.no-safe-bubble": ["这个起点放了水泡没处躲", "No shelter from a first bubble"],
  "problem.too-large": [
    "这不是地图文件：太大了，地图最多 4 KB",
    "That is not a map file. Too large: a map is at most 4 KB",
  ],
  "problem.not-utf8": [
    "这不是 UTF-8 文本。如果它是地图，请把这个文件另存为 UTF-8",
    "That is not UTF-8 text. If it is a map, save this file as UTF-8",
  ],
  "problem.unknown-version": [
    "不认识版本 {found}，请刷新页面更新游戏",
    "Unknown version {found}. Reload the page to update the game",
  ],
  "problem.unknown-heading": [
    "不认识“{found}”，只能写 version、name、english 或 theme",
    "Unknown heading “{found}”: use version, name, english or theme",
  ],
  "problem.unknown-theme": [
    "没有“{found}”这个主题，只能写 pirate、village 或 factory",
    "Unknown theme “{found}”: use pirate, village or factory",
  ],
  "problem.long-name": ["名字最多 24 个字", "A name is at most 24 characters"],
  "problem.wrong-width": ["这一行有 {found} 格，应该是 15 格", "This row has {found} cells, not 15"],
  "problem.wrong-height": ["地图有 {found} 行，应该是 13 行", "The map has {found} rows, not 13"],
  "problem.unknown-character": ["不认识字符“{found}”", "Unknown character “{found}”"],

  "open.button": ["打开", "Open"],
  "open.title": ["打开地图", "Open a map"],
  "open.blank": ["空白地图", "Empty map"],
  "open.starts": ["新建一张", "Start a new one"],
  "open.file": ["打开地图文件", "Open a map file"],
  "open.link": ["粘贴地图链接", "Paste a map link"],
  "open.use-link": ["打开链接", "Open link"],

  "maps.none": ["画过、收藏过的地图，都会摆在这里。", "Every map that you draw or keep will stand here."],
  "maps.none-in-room": [
    "在大厅的地图编辑器里画一张，它就会出现在这里。",
    "Draw a map in the lobby's editor, and it will show here.",
  ],
  "maps.search": ["找地图", "Find a map"],
  "maps.not-found": ["没有叫这个名字的地图。", "No map has such a name."],
  "maps.rename": ["改名", "Rename"],
  "maps.new-name": ["新名字", "New name"],
  "maps.copy": ["复制", "Copy"],
  "maps.copy-of": ["{name} 副本", "{name} copy"],
  "maps.unfinished": ["没画完", "Unfinished"],

  "draft.loose": ["收藏", "Keep"],
  "draft.saving": ["保存中", "Saving"],
  "draft.saved": ["已保存", "Saved"],
  "draft.unsaved": ["未保存", "Unsaved"],
  "draft.strays": [
    "还有地图没能存下，在“打开”里，关掉本页就没了。",
    "Other maps are unsaved too. They are under “Open” until this page closes.",
  ],
  "draft.forked": [
    "另一个标签页也改了这张地图，两份都留下了。",
    "Another tab changed this map too. Both versions are kept.",
  ],
  "draft.english-dropped": [
    "原来的英文名已去掉，可以在“分享”里另填。",
    "The old English name is gone. “Share” has a field for a new one.",
  ],

  "share.button": ["分享", "Share"],
  "share.title": ["分享地图", "Share this map"],
  "share.link": ["地图链接", "Map link"],
  "share.copy": ["复制链接", "Copy link"],
  "share.qr": ["地图链接的二维码", "QR code of the map link"],
  "share.save": ["保存为文件", "Save as a file"],
  "share.about": [
    "整张地图都在链接里，不会上传。文件和游戏自带的地图格式相同，可以直接投稿。",
    "The link holds the whole map; nothing is uploaded. The file has the format of the game's own maps, ready to contribute.",
  ],

  "refused.map": ["地图打不开", "Can't open that map"],
  "refused.at": [
    "这不是完整的地图。第 {line} 行第 {column} 列：{problem}",
    "That is not a whole map. Line {line}, column {column}: {problem}",
  ],
  "refused.large-link": ["链接太大了，地图最多 4 KB", "Too large: a link's map is at most 4 KB"],
  "refused.not-link": ["这不是泡泡湾的地图链接", "That is not a Bubble Bay map link"],
  "refused.cut-link": [
    "链接不完整，请让对方重新复制整条链接",
    "The link is cut short or damaged. Ask for the whole link again",
  ],
  "refused.newer-link": [
    "链接来自更新的版本，请刷新页面再试",
    "The link is from a newer version. Reload the page and try again",
  ],
  "refused.unplayable": ["这张地图还不能玩。{fault}", "That map can't be played yet. {fault}"],
} satisfies Record<string, Wording>;

export const t = wordsOf({ ...STRINGS, ...sharing, ...editor });
