// The words for changing devices, the recovery card, and the page on what is kept.

import { COMMON, wordsOf } from "../../strings/index.ts";
import { sharing } from "../sharing/strings.ts";
import { storage } from "../storage/strings.ts";

export const moving = {
  "moving.transfer": "换机码",
  "moving.enter": "输入码",
  "moving.card": "找回卡",
  "moving.devices": "我的设备",
  "moving.off": "服务器上的那一份已删除，东西只在这台设备上。要换设备，得先重新存上去。",
  "moving.keep-again": "重新存到服务器",

  "transfer.how": "用另一台设备扫码，或在那边点“以前玩过？”输入：",
  "transfer.how-in-app": "复制链接到浏览器打开，或用别的设备扫码、输入：",
  "transfer.qr": "换机码的二维码",
  "transfer.left": "还剩 {time}",
  "transfer.secret": "只能用一次。别发给别人：谁用了，谁就成了你。",
  "transfer.renew": "换一个",
  "transfer.expired": "这个换机码过期了。",
  "transfer.joined": "{device} 已加入！两边现在都是你。",
  "transfer.another": "再加一台",
  "link.copy": "复制链接",
  "link.copied": "已复制",
  "link.failed": "没能复制，请手动复制：",

  "join.title": "找回我的东西",
  "join.how":
    "在原来的设备上打开设置里的“换设备”，输入它显示的 12 位换机码。也可以输入找回卡上的 20 位找回码。",
  "join.field": "换机码或找回码",
  "join.next": "下一步",
  "join.unnamed": "一位没起名的玩家",
  "join.question": "在这台设备上成为 {name}？",
  "join.merges": "这台设备上的战绩、地图和收藏的回放会并进去，之后分不开。",
  "join.leaves": "你会离开现在的房间。",
  "join.warning": "只用你自己的码。如果是别人发来的，请取消：对方会得到你的东西。",
  "join.in-app": "想在浏览器里玩？复制链接，到那边打开。",
  "join.yes": "是我，继续",
  "join.own": "这是你自己的码，这台设备已经是你了。请在另一台设备上用它。",
  "join.welcome": "欢迎回来，{name}！",
  "join.done": "你的东西都到了，以后各台设备会自动同步。",
  "join.pending": "东西还没到齐，稍后会自动再试：{why}",
  "join.play": "开始玩",

  "card.title": "找回卡",
  "card.about": "手机丢了、浏览器被清空了，扫一下找回卡，战绩、地图和装扮就都回来。",
  "card.make": "做一张找回卡",
  "card.exists":
    "你在 {date} 做过一张。服务器不保存卡上的码，所以没法再显示；找不到了，或被别人看到了，就换一张。",
  "card.replace": "换一张新的",
  "card.voids": "旧卡会立刻作废，新卡要重新保存。",
  "card.once": "只显示这一次，请现在保存。",
  "card.save": "保存图片",
  "card.long-press": "长按图片保存",
  "card.use": "扫码，或打开网站点“以前玩过？”输入",
  "card.secret": "请保密：谁有这张卡，谁就能成为你",
  "card.offer": "存一张找回卡，丢了设备也不怕。",
  "card.accept": "去看看",

  "devices.this": "这台",
  "devices.unknown": "未知设备",
  "devices.seen": "上次使用：{date}",
  "devices.none": "服务器上还没有你的东西。",
  "devices.cut": "移除",
  "devices.cut-title": "移除设备",
  "devices.cut-text": "移除 {device}？它不能再读取或改动你的东西，但已经在它上面的还会留着。",
  "devices.cut-card": "已移除。如果那台设备上存着找回卡，请换一张。",
  "devices.delete": "删除服务器上的一切",
  "devices.delete-title": "全部删除",
  "devices.delete-text":
    "服务器上你的战绩、进度、设置、地图和回放会立刻删除，无法恢复。你发布到地图广场的地图和它们的链接也会消失。你会退出所有俱乐部，找回卡作废，各台设备不再同步。每台设备上已有的东西都会留着。",

  "moved.text": "泡泡湾搬到了 {host}，你的东西可以一起带过去。",
  "moved.off": "泡泡湾搬到了 {host}。带东西过去，会把它们重新存到服务器。",
  "moved.go": "去新地址",

  "privacy.title": "我们存了什么",
  "privacy.who": "你是谁",
  "privacy.who-text":
    "不用注册。浏览器会生成一把随机钥匙，放在本站的存储和一个 HttpOnly Cookie 里。服务器只保存钥匙、换机码和找回码的哈希值。",
  "privacy.what": "服务器上有",
  "privacy.what-text":
    "战绩、进度、设置（含昵称和装扮）、你屏蔽的人、你的俱乐部、你的地图，以及最多 {size} MB 的收藏回放。还有每台设备的系统和浏览器名称、最后使用的日期。",
  "privacy.not": "不会存的",
  "privacy.not-text":
    "你的东西里没有聊天、IP 地址和邮箱。只起了昵称、没要过码，服务器不会为你存任何东西。没收藏的回放只在设备上。",
  "privacy.long": "存多久",
  "privacy.long-text":
    "从你最后一次来算起 {days} 天；有找回卡的话是 {cardDays} 天。俱乐部里的昵称留到你退出为止；比赛里的昵称保留 {days} 天，除非主办人移出你或删除比赛。",
  "privacy.seen": "谁能看到",
  "privacy.seen-text":
    "其他玩家只能看到你的昵称、装扮和一个公开编号；同一俱乐部的成员还能看到你在那里的对局；有比赛链接的人能看到那场比赛的昵称和积分；你选择上榜后，任何人都能在排行榜上看到你的昵称、成绩和那一局的回放；有房间号的人能观战，但看不到聊天和编号。你发布的地图和作者名是公开的；游玩和喜欢的次数不带名字。改编一张地图时，游戏会把原图发给广场，查它的出处。站长能读到服务器上存的内容。",
  "privacy.delete": "怎么删除",
  "privacy.delete-text":
    "打开“换设备”，在“我的设备”里点“删除服务器上的一切”。服务器只留一个空标记，免得你的其他设备又把东西传回去。设备上的那份，清除浏览器里本站的数据即可。",
};

export const t = wordsOf({ ...COMMON, storage, sharing, moving });
