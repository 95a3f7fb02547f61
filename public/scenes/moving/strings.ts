// The words for changing devices, the recovery card, and the page on what is kept.

import { STRINGS, type Wording, wordsOf } from "../../strings/index.ts";
import { sharing } from "../sharing/strings.ts";

export const moving = {
  "moving.transfer": ["换机码", "Get code"],
  "moving.enter": ["输入码", "Use code"],
  "moving.card": ["找回卡", "Card"],
  "moving.devices": ["我的设备", "Devices"],
  "moving.off": [
    "服务器上的那一份已删除，东西只在这台设备上。要换设备，得先重新存上去。",
    "The server's copy is deleted, so your things are on this device only. To change devices, the server has to keep them again.",
  ],
  "moving.keep-again": ["重新存到服务器", "Keep a copy again"],

  "transfer.how": [
    "用另一台设备扫码，或在那边点“以前玩过？”输入：",
    "Scan this on the other device, or press “Played before?” there and type:",
  ],
  "transfer.how-in-app": [
    "复制链接到浏览器打开，或用别的设备扫码、输入：",
    "Copy the link and open it in your browser. On another device, scan it or type:",
  ],
  "transfer.qr": ["换机码的二维码", "The transfer code as a QR code"],
  "transfer.left": ["还剩 {time}", "{time} left"],
  "transfer.secret": [
    "只能用一次。别发给别人：谁用了，谁就成了你。",
    "It works once. Keep it to yourself: whoever uses it becomes you.",
  ],
  "transfer.renew": ["换一个", "New code"],
  "transfer.expired": ["这个换机码过期了。", "That code has run out."],
  "transfer.joined": ["{device} 已加入！两边现在都是你。", "{device} has joined! You are on both now."],
  "transfer.another": ["再加一台", "Add another"],
  "link.copy": ["复制链接", "Copy link"],
  "link.copied": ["已复制", "Copied"],
  "link.failed": ["没能复制，请手动复制：", "Copying failed. Copy it by hand:"],

  "join.title": ["找回我的东西", "Bring my things here"],
  "join.how": [
    "在原来的设备上打开设置里的“换设备”，输入它显示的 12 位换机码。也可以输入找回卡上的 20 位找回码。",
    "On your other device, open “Change device” in the settings, and type its 12 letters here. The 20 on a recovery card work too.",
  ],
  "join.field": ["换机码或找回码", "Code or link"],
  "join.next": ["下一步", "Next"],
  "join.unnamed": ["一位没起名的玩家", "a player with no name"],
  "join.question": ["在这台设备上成为 {name}？", "Become {name} on this device?"],
  "join.merges": [
    "这台设备上的战绩、地图和收藏的回放会并进去，之后分不开。",
    "The record, maps and starred replays on this device are merged in, and can't be taken out again.",
  ],
  "join.leaves": ["你会离开现在的房间。", "You will leave this room."],
  "join.warning": [
    "只用你自己的码。如果是别人发来的，请取消：对方会得到你的东西。",
    "Only do this with your own code. If someone sent it to you, cancel: they would get your things.",
  ],
  "join.in-app": [
    "想在浏览器里玩？复制链接，到那边打开。",
    "To play in your browser instead, open the link there.",
  ],
  "join.yes": ["是我，继续", "That's me"],
  "join.own": [
    "这是你自己的码，这台设备已经是你了。请在另一台设备上用它。",
    "That is your own code, and this device is you already. Use it on the other one.",
  ],
  "join.welcome": ["欢迎回来，{name}！", "Welcome back, {name}!"],
  "join.done": [
    "你的东西都到了，以后各台设备会自动同步。",
    "Your things are here, and your devices stay in step.",
  ],
  "join.pending": [
    "东西还没到齐，稍后会自动再试：{why}",
    "Not all your things are here yet. The page will try again. {why}",
  ],
  "join.play": ["开始玩", "Let's play"],

  "card.title": ["找回卡", "Recovery card"],
  "card.about": [
    "手机丢了、浏览器被清空了，扫一下找回卡，战绩、地图和装扮就都回来。",
    "If you lose your phone or your browser is wiped, a recovery card brings back your record, maps and looks.",
  ],
  "card.make": ["做一张找回卡", "Make my card"],
  "card.exists": [
    "你在 {date} 做过一张。服务器不保存卡上的码，所以没法再显示；找不到了，或被别人看到了，就换一张。",
    "You made one on {date}. The server does not keep its code, so it can't be shown again. If it is lost, or someone has seen it, replace it.",
  ],
  "card.replace": ["换一张新的", "Replace the card"],
  "card.voids": [
    "旧卡会立刻作废，新卡要重新保存。",
    "The old card stops working at once, and you will need to save the new one.",
  ],
  "card.once": ["只显示这一次，请现在保存。", "It is shown only this once, so save it now."],
  "card.save": ["保存图片", "Save the picture"],
  "card.long-press": ["长按图片保存", "Press and hold the picture to save it"],
  "card.use": ["扫码，或打开网站点“以前玩过？”输入", "Scan it, or type it under “Played before?” at"],
  "card.secret": ["请保密：谁有这张卡，谁就能成为你", "Keep it secret: whoever has it can be you"],
  "card.offer": ["存一张找回卡，丢了设备也不怕。", "Keep a recovery card, in case this device is lost."],
  "card.accept": ["去看看", "Show me"],

  "devices.this": ["这台", "This one"],
  "devices.unknown": ["未知设备", "Unknown device"],
  "devices.seen": ["上次使用：{date}", "Last seen {date}"],
  "devices.none": ["服务器上还没有你的东西。", "The server has nothing of yours yet."],
  "devices.cut": ["移除", "Cut off"],
  "devices.cut-title": ["移除设备", "Cut off a device"],
  "devices.cut-text": [
    "移除 {device}？它不能再读取或改动你的东西，但已经在它上面的还会留着。",
    "Cut off {device}? It can no longer read or change your things, but what is on it stays there.",
  ],
  "devices.cut-card": [
    "已移除。如果那台设备上存着找回卡，请换一张。",
    "Cut off. If your recovery card is on that device, replace the card.",
  ],
  "devices.delete": ["删除服务器上的一切", "Delete all on the server"],
  "devices.delete-title": ["全部删除", "Delete it all"],
  "devices.delete-text": [
    "服务器上你的战绩、进度、设置、地图和回放会立刻删除，无法恢复。你会退出所有俱乐部，找回卡作废，各台设备不再同步。每台设备上已有的东西都会留着。",
    "Your record, progress, settings, maps and replays are deleted from the server at once, and can't be brought back. You leave your clubs, your card stops working, and your devices part ways. What is on each device stays there.",
  ],

  "moved.text": [
    "泡泡湾搬到了 {host}，你的东西可以一起带过去。",
    "Bubble Bay has moved to {host}. Your things can come along.",
  ],
  "moved.off": [
    "泡泡湾搬到了 {host}。带东西过去，会把它们重新存到服务器。",
    "Bubble Bay has moved to {host}. Taking your things along puts them on the server again.",
  ],
  "moved.go": ["去新地址", "Go there"],

  "privacy.title": ["我们存了什么", "What is kept"],
  "privacy.who": ["你是谁", "Who you are"],
  "privacy.who-text": [
    "不用注册。浏览器会生成一把随机钥匙，放在本站的存储和一个 HttpOnly Cookie 里。服务器只保存钥匙、换机码和找回码的哈希值。",
    "There is no sign-up. Your browser makes a random key, and holds it in this site's storage and in one HttpOnly cookie. The server keeps only hashes of keys and codes.",
  ],
  "privacy.what": ["服务器上有", "On the server"],
  "privacy.what-text": [
    "战绩、进度、设置（含昵称和装扮）、你屏蔽的人、你的俱乐部、你的地图，以及最多 {size} MB 的收藏回放。还有每台设备的系统和浏览器名称、最后使用的日期。",
    "Your record, progress, settings (with your name and what you wear), whom you have muted, your clubs, your maps, and up to {size} MB of starred replays. For each device, the names of its system and browser, and the day it was last seen.",
  ],
  "privacy.not": ["不会存的", "Not kept"],
  "privacy.not-text": [
    "你的东西里没有聊天、IP 地址和邮箱。只起了昵称、没要过码，服务器不会为你存任何东西。没收藏的回放只在设备上。",
    "No chat, IP address or e-mail is kept with your things. A name alone makes nothing on the server, until you ask for a code. Replays with no star stay on the device.",
  ],
  "privacy.long": ["存多久", "For how long"],
  "privacy.long-text": [
    "从你最后一次来算起 {days} 天；有找回卡的话是 {cardDays} 天。俱乐部里的昵称留到你退出为止；比赛里的昵称保留 {days} 天，除非主办人移出你或删除比赛。",
    "For {days} days after your last visit, or {cardDays} if you have a recovery card. A club keeps your name until you leave it, and a cup for {days} days, unless its organiser removes it.",
  ],
  "privacy.seen": ["谁能看到", "Who sees it"],
  "privacy.seen-text": [
    "其他玩家只能看到你的昵称、装扮和一个公开编号；同一俱乐部的成员还能看到你在那里的对局；有比赛链接的人能看到那场比赛的昵称和积分；你选择上榜后，任何人都能在排行榜上看到你的昵称、成绩和那一局的回放；有房间号的人能观战，但看不到聊天和编号。站长能读到服务器上存的内容。",
    "Other players see only your name, what you wear and a public id, and a club's members your matches there. Anybody with a cup's link sees its names and points. If you choose to be listed, anybody can see your name, best scores and their replays on the leaderboards. Anybody with a room's code can watch it, but sees no chat and no id. The site's host can read what is stored.",
  ],
  "privacy.delete": ["怎么删除", "How to delete it"],
  "privacy.delete-text": [
    "打开“换设备”，在“我的设备”里点“删除服务器上的一切”。服务器只留一个空标记，免得你的其他设备又把东西传回去。设备上的那份，清除浏览器里本站的数据即可。",
    "Open “Change device”, then “Devices”, and press “Delete all on the server”. Only an empty mark stays, so that your other devices do not put it all back. To remove a device's own copy, clear this site's data in its browser.",
  ],
} satisfies Record<string, Wording>;

export const t = wordsOf({ ...STRINGS, ...sharing, ...moving });
