import { COMMON, wordsOf } from "../../strings/index.ts";

export const clubRoom = {
  "switch.chat": "聊天",
  "switch.chat-hint": "关掉以后，大家只能发表情。",
  "switch.names": "只用随机名",
  "switch.names-hint": "自己起的名字会换成骰子掷出的。",
  "switch.locked": "由俱乐部设定，房间里不能改。",
  "switch.private": "俱乐部的房间总是私密的，只有成员能进。",
  "tonight.empty": "今晚还没人得分，打一局就有了。",
  "tonight.poster": "俱乐部海报",
  "tonight.shelf": "俱乐部",
};

export const t = wordsOf({ ...COMMON, clubRoom });
