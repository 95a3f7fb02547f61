// The server's error codes and the page's own, each worded as what happened and what to do about it.

import type { Trouble } from "../store/index.ts";
import type { Wording } from "./table.ts";

export const errors = {
  "error.malformed": ["服务器没看懂这条消息，请再试一次", "The server could not read that. Try again."],
  "error.unknown-message": [
    "服务器不认识这个操作，请刷新页面",
    "The server does not know that action. Reload the page.",
  ],
  "error.out-of-turn": [
    "现在还不能这样做，等这一局结束再试",
    "You can't do that now. Try again after this match.",
  ],
  "error.not-host": [
    "只有房主才能这样做，在聊天里跟房主说一声吧",
    "Only the host can do that. Ask in the chat.",
  ],
  "error.cut-off": [
    "这台设备已被移除，从现在起是一位新玩家。设备上的东西都还在",
    "This device was cut off, and is a new player from now on. What is on it stays.",
  ],
  "error.deleted": [
    "服务器上的东西已全部删除。这台设备上的还在",
    "All that the server kept has been deleted. What is on this device stays.",
  ],
  "error.not-a-code": [
    "这不像是换机码或找回码，请再看一遍",
    "That is not a transfer code or a recovery code. Check it again.",
  ],
  "error.wrong-code": ["这个码不对，或者已经用过、过期了", "That code is wrong, used or out of date."],
  "error.too-much-kept": [
    "服务器上放不下更多了，请先删掉一些",
    "The server has no room for more of yours. Delete something first.",
  ],
  "error.site-full": [
    "服务器暂时没有空间了，晚些会自动再试",
    "The server has no space for now. The page will try again.",
  ],
  "error.chat-off": ["这里关闭了聊天，可以发表情", "Chat is off here. Emotes still work."],
  "error.not-keeper": ["只有俱乐部的管理员才能这样做", "Only the club's keepers can do that."],
  "error.not-a-member": [
    "这是俱乐部的房间，请从俱乐部的链接进入",
    "That is a club's room. Come in by the club's link.",
  ],
  "error.club-not-found": [
    "找不到这个俱乐部，请向成员要最新的链接",
    "That club cannot be found. Ask a member for its latest link.",
  ],
  "error.club-full": ["这个俱乐部已经满员了", "That club is full."],
  "error.cup-not-found": [
    "找不到这场比赛，请再扫一次二维码",
    "That cup cannot be found. Scan its code again.",
  ],
  "error.cup-full": ["这场比赛已经满员了", "That cup is full."],
  "error.cup-over": ["这场比赛已经结束了", "That cup is over."],
  "error.not-organiser": ["只有主办人才能这样做", "Only the organiser can do that."],
  "error.too-few-entrants": ["人还不够，再等几位吧", "Too few people are here to start."],
  "error.not-at-this-table": [
    "这是比赛的房间，请从比赛的链接进入",
    "That is a cup's room. Come in by the cup's link.",
  ],
  "error.not-seated": ["观战中，入座后才能这样做", "You need a seat to do that."],
  "error.not-ready": ["还有玩家没准备好", "Not everyone is ready yet."],
  "error.no-opponent": [
    "还没有对手：加个机器人，或邀请朋友",
    "There is nobody to play against. Add a bot or invite a friend.",
  ],
  "error.no-such-member": ["这位玩家已经离开了", "That player has already left."],
  "error.humans-alive": ["还有玩家在场上，不能跳过", "You can't skip while a player is still in."],
  "error.team-full": ["这支队伍已经满了，请换一队", "That team is full. Pick another."],
  "error.bad-map": [
    "这张地图在当前规则下没法玩，请换一张，或改用派对规则",
    "That map can't be played under these rules. Pick another, or choose Party.",
  ],
  "error.empty-text": ["先写点什么吧", "Type something first."],
  "error.text-too-long": ["太长了，删掉几个字吧！", "That is too long. Trim it a little."],
  "error.too-fast": ["操作太快了，歇一下", "Too fast! Wait a moment."],
  "error.not-in-rules": [
    "经典规则里没有这个，请房主换成派对规则",
    "Classic does not have that. Ask the host to switch to party.",
  ],
  "error.blocked-word": [
    "这个名字里有本站不允许的词，请换一个",
    "That name has a word that this site does not allow. Pick another.",
  ],
  "error.blocked-name": [
    "昵称里有本站不允许的词，请换一个",
    "Your name has a word that this site does not allow. Pick another.",
  ],
  "error.room-closed": ["站长关闭了这个房间", "The site's operator has closed this room."],
  "error.maintenance": [
    "服务器即将维护，暂时不能开新房间，可以先练习",
    "The server is about to be serviced, so no new room can open. Practice still works.",
  ],
  "error.over-budget": [
    "服务器今天的额度快用完了，最晚 {time} 恢复，可以先练习",
    "Today's allowance is nearly used up. Online play is back by {time}, and practice still works.",
  ],
  "error.over-quota": [
    "服务器今天的额度用完了，{time} 恢复，可以先练习",
    "Today's allowance is used up. Online play is back at {time}, and practice still works.",
  ],
  "error.ends-series": [
    "这样改会结束正在进行的系列赛，所有人的胜场都会清零。",
    "That ends the series under way, and everyone's wins in it are erased.",
  ],
  "error.wrong-token": ["口令不对", "That is not the token."],
  "error.binary": ["发出的数据不对，连接已断开", "Unexpected data was sent, so the connection closed."],
  "error.too-large": ["内容太大，发不出去，请删掉一些", "That is too large to send. Trim it."],
  "error.wrong-version": [
    "服务器正在更新，稍等一会儿就好",
    "The server is being updated. It will be back in a moment.",
  ],
  "error.replaced": ["你的座位已在另一个页面打开", "Your seat is now open in another tab."],
  "error.removed": [
    "你被房主请出了房间，房主允许后才能再进",
    "The host removed you. Only they can let you back in.",
  ],
  "error.unknown-token": ["离开太久，座位没能保留", "You were away too long to keep your seat."],
  "error.room-not-found": [
    "找不到这个房间：房号有误，或房间已关闭",
    "No such room. The code is wrong, or the room has closed.",
  ],
  "error.room-full": [
    "这个房间连观战席都满了，过会儿再试，或自己开一个",
    "That room is full, even for watchers. Try later, or open your own.",
  ],
  "error.room-idle": [
    "太久没人操作，房间已关闭",
    "The room closed because nobody had done anything for a long time.",
  ],
  "error.no-hello": ["连接超时，请再试一次", "The connection timed out. Try again."],
  "error.silent": ["网络太久没有响应，连接已断开", "The network went quiet, so the connection closed."],
  "error.flood": ["消息发得太多，连接已断开", "Too many messages were sent, so the connection closed."],
  "error.bad-name": ["昵称需要 1 到 12 个字", "A name needs 1 to 12 characters."],
  "error.lobby-full": [
    "大厅挤满了，仍可用房号加入或练习",
    "The lobby is packed. You can still join by code or practise.",
  ],
  "error.not-found": ["找不到这个地址，请刷新页面", "That address was not found. Reload the page."],
  "error.wrong-method": [
    "服务器不接受这个请求，请刷新页面",
    "The server refused that request. Reload the page.",
  ],
  "error.foreign-origin": ["请从游戏自己的网址打开", "Open the game from its own address."],
  "error.not-a-socket": [
    "这个网络不支持实时连接，换个网络试试",
    "This network blocks live connections. Try another.",
  ],
  "error.rate-limited": ["请求太频繁，过一分钟再试", "Too many requests. Try again in a minute."],
  "error.unavailable": ["服务器暂时忙不过来，请稍后再试", "The server is not answering. Try again shortly."],
  "error.offline": ["没有网络连接", "You are offline."],
  "error.unreachable": ["连不上服务器", "The server can't be reached."],
  "error.bad-code": [
    "房号是 6 位字母和数字，请再核对一下",
    "A room code is 6 letters and digits. Check it again.",
  ],
  "error.no-download": [
    "文件没存下来？这个应用里可能不能下载。点右上角的“…”，选“在浏览器打开”，以后就能保存了",
    "No file? This app may not allow downloads. Choose “Open in browser” in its “…” menu, and save from there.",
  ],
  "error.copy-failed": [
    "没能复制，请从地址栏复制链接",
    "Copying failed. Copy the link from the address bar.",
  ],
} satisfies Record<`error.${Trouble}`, Wording>;

/** The same, where the refusal says who, which or how many. */
export const refusals = {
  "refusal.not-ready": ["等 {names} 点“准备”", "Waiting for {names} to press Ready"],
  "refusal.team-full": [
    "{team}最多 {limit} 人，请有人换一队",
    "At most {limit} in the {team}. Someone must switch",
  ],
  "refusal.text-too-long": ["太长了，最多 {limit} 个字", "Too long: {limit} characters at most."],
  "refusal.bad-character": [
    "房号里不会有“{character}”，请再核对一下",
    "Codes never have a “{character}”. Check it again.",
  ],
} satisfies Record<string, Wording>;
