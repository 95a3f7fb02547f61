import { STRINGS, type Wording, wordsOf } from "../../strings/index.ts";

export const boards = {
  "board.title": ["排行榜", "Leaderboard"],
  "board.players": ["{count} 人上榜", "{count} listed"],
  "board.who": ["看谁的排名", "Whose places"],
  "board.everybody": ["所有人", "Everybody"],
  "board.day": ["哪一天的榜", "Which day"],
  "board.today": ["今天", "Today"],
  "board.yesterday": ["昨天", "Yesterday"],
  "board.more": ["再看一些", "Show more"],
  "board.late": ["补交", "late"],
  "board.watch": ["看 {name} 的回放", "Watch {name}'s run"],
  "board.goal": ["那天的挑战：{goal}", "That day's challenge: {goal}"],
  "board.today-note": [
    "成绩一样时，先做到的在前。回放明天开放",
    "Between equals, the sooner leads. Replays open tomorrow",
  ],
  "board.empty": ["榜上还没有人", "Nobody is listed yet"],
  "board.empty-hint": ["第一名的位子空着呢", "First place is there for the taking"],
  "board.empty-past": ["那天没有人上榜", "Nobody was listed that day"],
  "board.empty-club": ["俱乐部里还没有人上榜", "Nobody of this club is listed yet"],
  "board.offline": ["联网后才能看排行榜", "The leaderboard needs a connection"],
  "board.failed": ["排行榜没能打开", "The leaderboard did not open"],

  "place.is": ["第 {place} 名", "No. {place}"],
  "place.would-be": ["能排第 {place} 名", "You would be No. {place}"],
  "place.share": ["前 {share}%", "top {share}%"],
  "place.none-stage": ["一个人通关，就知道你排第几", "Clear it alone to see your place"],
  "place.none-daily": ["挑战一次，就知道你排第几", "Have a try to see your place"],
  "place.none-past": ["你不在这一天的榜上", "You are not on this day's board"],
  "place.checking": ["正在核对你的成绩…", "Checking your run…"],
  "place.waiting": ["成绩已存好，稍后自动上榜", "Your run is saved, and will be sent later"],
  "place.saved": ["成绩已存好，联网后能看名次", "Your run is saved. Its place needs a connection"],

  "listing.join": ["我要上榜", "List me"],
  "listing.what": [
    "你的名字、角色和最好成绩会出现在每一关和每日挑战的排行榜上，任何人都能看这些对局的回放。",
    "Your name, character and best scores will show on the leaderboards of all stages and daily challenges, and anybody can watch those runs.",
  ],
  "listing.undo": [
    "随时可以下榜，榜上的记录会全部删除。",
    "You can leave at any time, which deletes them all.",
  ],
  "listing.yes": ["上榜", "List me"],
  "listing.no": ["先不了", "Not now"],
  "listing.leave": ["下榜", "Unlist me"],
  "listing.leave-question": [
    "从所有排行榜上撤下你的名字、成绩和回放？",
    "Take your name, scores and replays off every leaderboard?",
  ],

  "run.changed": ["这局的记录被改动过，不能上榜", "That run's log was changed, so it is not listed"],
  "run.other-trial": [
    "这局是另一天或另一关的，不能上这个榜",
    "That run is of another day or stage, so it is not listed here",
  ],
  "run.other-rules": [
    "这局是按旧版规则玩的。刷新页面，再来一局吧",
    "That run was played under older rules. Reload, and play again",
  ],
  "run.too-long": ["这局的记录太长了，不能上榜", "That run's log is too long to be listed"],
  "run.no-score": ["这局没有完成，不能上榜", "That run was not finished, so it is not listed"],
  "run.copy": [
    "这局和别人上榜的一局一样，不能上榜",
    "That run is the same as somebody else's, so it is not listed",
  ],
  "run.too-late": [
    "交得太晚了：每日挑战最迟第二天结束前上榜",
    "That run came too late: a day's must come by the end of the next",
  ],
  "run.not-listed": ["你还没有选择上榜", "You have not chosen to be listed"],
  "run.no-board": ["这个榜已经收起来了，或者还没开放", "That leaderboard is over, or has yet to open"],
  "run.not-yet": ["每日挑战的回放第二天才能看", "A day's runs can be watched from the next day on"],
} satisfies Record<string, Wording>;

export const t = wordsOf({ ...STRINGS, ...boards });
