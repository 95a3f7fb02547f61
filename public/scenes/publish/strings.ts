// The words of publishing, and of a maker's own maps.

import { COMMON, wordsOf } from "../../strings/index.ts";
import { plaza } from "../plaza/strings.ts";

export const publish = {
  "publish.button": "发布",
  "publish.title": "发布到广场",
  "publish.send": "发布地图",
  "publish.update": "更新地图",
  "publish.checking": "正在核对…",
  "publish.play": "去打一局",
  "publish.clear": "去通关",
  "publish.go-on": "回去改改",
  "publish.see-original": "看看那张",
  "publish.idea": "介绍",
  "publish.how": "怎么发布",
  "publish.as-update": "更新原来的",
  "publish.as-new": "另发一张",

  "step.done": "已完成",
  "step.to-do": "还没完成",
  "step.check": "地图还没通过检查",
  "step.checked": "地图通过了检查",
  "step.name": "给它起个名字",
  "step.name-it": "比如：十字湾",
  "step.match": "亲自打完一局",
  "step.match-done": "你已经打完一局",
  "step.match-hint": "输赢都算，出局了可以点“跳到结算”。改了地图要重打，改名字不用。",
  "step.stage": "亲自通关一次",
  "step.stage-done": "你已经通关了",
  "step.stage-hint": "这样大家就知道它过得了。改了关卡要重新通关，改名字不用。",

  "note.name": "你的昵称“{name}”会作为作者公开，人人都能玩、能改编。",
  "note.remix": "会注明改编自《{name}》。",
  "note.update": "它会替换广场上的《{name}》，链接、游玩和喜欢的人数都不变。",
  "note.unfeatured": "更新以后，它就不再是精选了。",
  "note.approval": "站长审核通过后，别人才能看到。",

  "unpublished.bad-map": "地图没通过服务器的检查。请刷新页面，再看看哪里不对。",
  "unpublished.no-name": "先给地图起个名字吧。",
  "unpublished.blocked-word": "地图的名字、介绍或台词里有这里不能用的词，请换个说法。",
  "unpublished.blocked-name": "你的昵称在这里不能用。换个昵称再来发布吧。",
  "unpublished.copy": "一样的地图已经发布过了。只改名字、换主题或者翻个面，不算新地图。",
  "unpublished.copy-of": "它和广场上的《{name}》是同一张地图。只改名字、换主题或者翻个面，不算新地图。",
  "unpublished.too-many": "每人最多发布 {count} 张地图。先撤回一张，再发布这张。",
  "unpublished.barred": "站长禁止了你在这个广场发布地图，你的地图也已隐藏。",
  "unpublished.no-proof": "要先在这张地图上打完一局。",
  "unpublished.other-map": "你打完那一局之后，地图又改过了。请再打一局。",
  "unpublished.bad-proof": "服务器重演了你那一局，结果对不上。请再打一局，打到结算。",
  "unpublished.other-rules": "你打完那一局之后，游戏更新了。请刷新页面，再打一局。",
  "unpublished.not-cleared": "那一局没有通关。再试一次吧！",
  "unpublished.not-found": "原来那张已经撤回了。再按一次，就作为新地图发布。",
  "unpublished.too-large": "你那一局的记录太长，发不出去。请再打一局短一点的。",

  "done.published": "发布成功！",
  "done.updated": "更新成功！",
  "done.sent": "提交成功！",
  "done.listed": "《{name}》上广场了。把链接发给朋友吧！",
  "done.already": "《{name}》已经在广场上了，和这里的一样。",
  "done.waiting": "《{name}》在等站长审核。通过以后，别人就能打开这个链接。",
  "done.hidden": "站长隐藏了《{name}》，现在只有你能打开这个链接。",
  "done.link": "地图的链接",
  "done.see": "去广场看看",
  "done.share-text": "来泡泡湾玩我做的地图《{name}》！",

  "state.listed": "已上架",
  "state.waiting": "等待审核",
  "state.hidden": "已隐藏",

  "mine.about": "想更新一张地图，就点“修改”，改好再发布。",
  "mine.none": "你还没有发布过地图。在地图编辑器里画一张，再点“发布”。",
  "mine.likes": "{count} 人喜欢",
  "mine.published": "{time} 发布",
  "mine.updated": "{time} 更新",
  "mine.waiting": "站长通过以后，别人才能看到。",
  "mine.hidden": "站长隐藏了它，只有你能看到。",
  "mine.edit": "修改",
  "mine.withdraw": "撤回",
  "mine.withdraw-ask":
    "把《{name}》从广场撤回？它的链接会失效，游玩和喜欢的人数也不再保留。地图会留在“我的地图”里。",

  "door.idea": "大家做的地图都在这里，挑一张来玩。",
};

export const t = wordsOf({ ...COMMON, plaza, publish });
