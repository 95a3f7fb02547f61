// The words of publishing, and of a maker's own maps.

import { STRINGS, type Wording, wordsOf } from "../../strings/index.ts";
import { plaza } from "../plaza/strings.ts";

export const publish = {
  "publish.button": ["发布", "Publish"],
  "publish.title": ["发布到广场", "Publish"],
  "publish.send": ["发布地图", "Publish map"],
  "publish.update": ["更新地图", "Update map"],
  "publish.checking": ["正在核对…", "Checking…"],
  "publish.play": ["去打一局", "Play a match"],
  "publish.clear": ["去通关", "Play the stage"],
  "publish.go-on": ["回去改改", "Back to drawing"],
  "publish.see-original": ["看看那张", "See that map"],
  "publish.idea": ["介绍", "Idea"],
  "publish.how": ["怎么发布", "How to publish"],
  "publish.as-update": ["更新原来的", "As an update"],
  "publish.as-new": ["另发一张", "As a new map"],

  "step.done": ["已完成", "Done"],
  "step.to-do": ["还没完成", "Not done yet"],
  "step.check": ["地图还没通过检查", "The map fails its check"],
  "step.checked": ["地图通过了检查", "The map passes its check"],
  "step.name": ["给它起个名字", "Give it a name"],
  "step.name-it": ["比如：十字湾", "Such as Cross Bay"],
  "step.match": ["亲自打完一局", "Finish a match on it"],
  "step.match-done": ["你已经打完一局", "You have finished a match on it"],
  "step.match-hint": [
    "输赢都算，出局了可以点“跳到结算”。改了地图要重打，改名字不用。",
    "Win or lose. If you are out, press Skip to result. A change to the map takes a new match, but a new name does not.",
  ],
  "step.stage": ["亲自通关一次", "Clear it once"],
  "step.stage-done": ["你已经通关了", "You have cleared it"],
  "step.stage-hint": [
    "这样大家就知道它过得了。改了关卡要重新通关，改名字不用。",
    "That shows that it can be done. After a change you must clear it again, but not after a new name.",
  ],

  "note.name": [
    "你的昵称“{name}”会作为作者公开，人人都能玩、能改编。",
    "Your name, {name}, is shown to everybody as its maker. Anybody may play it and remix it.",
  ],
  "note.remix": ["会注明改编自《{name}》。", "It will be shown as a remix of {name}."],
  "note.update": [
    "它会替换广场上的《{name}》，链接、游玩和喜欢的人数都不变。",
    "It replaces {name} on the plaza, and keeps its link, plays and likes.",
  ],
  "note.unfeatured": ["更新以后，它就不再是精选了。", "After an update it is no longer featured."],
  "note.approval": [
    "站长审核通过后，别人才能看到。",
    "Others see it once the site's operator has approved it.",
  ],

  "unpublished.bad-map": [
    "地图没通过服务器的检查。请刷新页面，再看看哪里不对。",
    "The map failed the server's check. Reload the page to see what is wrong.",
  ],
  "unpublished.no-name": ["先给地图起个名字吧。", "Give the map a name first."],
  "unpublished.blocked-word": [
    "地图的名字、介绍或台词里有这里不能用的词，请换个说法。",
    "The map's name, idea or lines have a word that is not allowed here. Please reword them.",
  ],
  "unpublished.blocked-name": [
    "你的昵称在这里不能用。换个昵称再来发布吧。",
    "Your name is not allowed here. Change it, and then publish.",
  ],
  "unpublished.copy": [
    "一样的地图已经发布过了。只改名字、换主题或者翻个面，不算新地图。",
    "This map has been published before. Another name, another theme or a mirror image does not make a new one.",
  ],
  "unpublished.copy-of": [
    "它和广场上的《{name}》是同一张地图。只改名字、换主题或者翻个面，不算新地图。",
    "This is the same map as {name} on the plaza. Another name, another theme or a mirror image does not make a new one.",
  ],
  "unpublished.too-many": [
    "每人最多发布 {count} 张地图。先撤回一张，再发布这张。",
    "A person may publish {count} maps. Withdraw one to make room for this one.",
  ],
  "unpublished.barred": [
    "站长禁止了你在这个广场发布地图，你的地图也已隐藏。",
    "The site's operator has barred you from publishing here, and your maps are hidden.",
  ],
  "unpublished.no-proof": ["要先在这张地图上打完一局。", "Finish a match on this map first."],
  "unpublished.other-map": [
    "你打完那一局之后，地图又改过了。请再打一局。",
    "The map has changed since your match. Please play another.",
  ],
  "unpublished.bad-proof": [
    "服务器重演了你那一局，结果对不上。请再打一局，打到结算。",
    "The server played your match again, and it did not hold. Please play another, to its result.",
  ],
  "unpublished.other-rules": [
    "你打完那一局之后，游戏更新了。请刷新页面，再打一局。",
    "The game has been updated since your match. Reload the page, and play another.",
  ],
  "unpublished.not-cleared": [
    "那一局没有通关。再试一次吧！",
    "That match did not clear the stage. Try again!",
  ],
  "unpublished.not-found": [
    "原来那张已经撤回了。再按一次，就作为新地图发布。",
    "The map that this was to replace has been withdrawn. Press again to publish it as a new one.",
  ],
  "unpublished.too-large": [
    "你那一局的记录太长，发不出去。请再打一局短一点的。",
    "The log of your match is too long to send. Please play a shorter one.",
  ],

  "done.published": ["发布成功！", "Published!"],
  "done.updated": ["更新成功！", "Updated!"],
  "done.sent": ["提交成功！", "Sent in!"],
  "done.listed": [
    "《{name}》上广场了。把链接发给朋友吧！",
    "{name} is on the plaza. Send its link to your friends!",
  ],
  "done.already": ["《{name}》已经在广场上了，和这里的一样。", "{name} is on the plaza, just as it is here."],
  "done.waiting": [
    "《{name}》在等站长审核。通过以后，别人就能打开这个链接。",
    "{name} is waiting for the site's operator. Once it is approved, this link opens for everybody.",
  ],
  "done.hidden": [
    "站长隐藏了《{name}》，现在只有你能打开这个链接。",
    "The site's operator has hidden {name}, so this link opens only for you.",
  ],
  "done.link": ["地图的链接", "The map's link"],
  "done.see": ["去广场看看", "See it on the plaza"],
  "done.share-text": ["来泡泡湾玩我做的地图《{name}》！", "Come and play my map, {name}, in Bubble Bay!"],

  "state.listed": ["已上架", "Listed"],
  "state.waiting": ["等待审核", "Awaiting approval"],
  "state.hidden": ["已隐藏", "Hidden"],

  "mine.about": [
    "想更新一张地图，就点“修改”，改好再发布。",
    "To update a map, press Edit, and publish it again.",
  ],
  "mine.none": [
    "你还没有发布过地图。在地图编辑器里画一张，再点“发布”。",
    "You have published no map yet. Draw one in the map editor, and press Publish.",
  ],
  "mine.likes": ["{count} 人喜欢", "{count} likes"],
  "mine.published": ["{time} 发布", "Published {time}"],
  "mine.updated": ["{time} 更新", "Updated {time}"],
  "mine.waiting": ["站长通过以后，别人才能看到。", "Others see it once the operator has approved it."],
  "mine.hidden": ["站长隐藏了它，只有你能看到。", "The operator has hidden it. Only you can see it."],
  "mine.edit": ["修改", "Edit"],
  "mine.withdraw": ["撤回", "Withdraw"],
  "mine.withdraw-ask": [
    "把《{name}》从广场撤回？它的链接会失效，游玩和喜欢的人数也不再保留。地图会留在“我的地图”里。",
    "Withdraw {name} from the plaza? Its link stops working, and its plays and likes are lost. The map stays in My maps.",
  ],

  "door.idea": ["大家做的地图都在这里，挑一张来玩。", "Pick one of the maps that other players have made."],
} satisfies Record<string, Wording>;

export const t = wordsOf({ ...STRINGS, ...plaza, ...publish });
