import { COMMON, wordsOf } from "../../strings/index.ts";

export const controller = {
  "controller.offer": "看着大屏幕玩？",
  "controller.choose": "只当手柄",
  "controller.decline": "不用了",
  "controller.chosen": "开局后手机只当手柄，请看大屏幕",
  "controller.look": "请看大屏幕",
  "controller.board": "显示棋盘",
};

export const t = wordsOf({ ...COMMON, controller });
