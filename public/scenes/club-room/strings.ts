import { STRINGS, type Wording, wordsOf } from "../../strings/index.ts";

export const clubRoom = {
  "switch.chat": ["聊天", "Chat"],
  "switch.chat-hint": ["关掉以后，大家只能发表情。", "With chat off, emotes still work."],
  "switch.names": ["只用随机名", "Rolled names"],
  "switch.names-hint": ["自己起的名字会换成骰子掷出的。", "Typed names are swapped for ones from the dice."],
  "switch.locked": ["由俱乐部设定，房间里不能改。", "The club has set this, and the room cannot undo it."],
  "switch.private": [
    "俱乐部的房间总是私密的，只有成员能进。",
    "A club's room is always private, and only for its members.",
  ],
  "tonight.empty": ["今晚还没人得分，打一局就有了。", "No points yet tonight. Play a match."],
  "tonight.poster": ["俱乐部海报", "The club's poster"],
  "tonight.shelf": ["俱乐部", "Club"],
} satisfies Record<string, Wording>;

export const t = wordsOf({ ...STRINGS, ...clubRoom });
