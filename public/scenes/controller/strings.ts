import { STRINGS, type Wording, wordsOf } from "../../strings/index.ts";

export const controller = {
  "controller.offer": ["看着大屏幕玩？", "Play by the big screen?"],
  "controller.choose": ["只当手柄", "Controller only"],
  "controller.decline": ["不用了", "No, thanks"],
  "controller.chosen": ["开局后手机只当手柄，请看大屏幕", "From the countdown on, look at the big screen"],
  "controller.look": ["请看大屏幕", "Look at the big screen"],
  "controller.board": ["显示棋盘", "Show the board"],
} satisfies Record<string, Wording>;

export const t = wordsOf({ ...STRINGS, ...controller });
