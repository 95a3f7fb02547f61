// The match and its result.

/** @import { Wording } from "./table.js" */

/** @satisfies {Record<string, Wording>} */
export const match = {
  "match.title": ["对局", "Match"],
  "match.board": ["对战地图：{map}", "The board: {map}"],
  "match.time": ["剩余时间", "Time left"],
  "match.ping": ["延迟 {ms} 毫秒", "Ping {ms} ms"],
  "match.players": ["玩家", "Players"],
  "match.legend": ["道具图例", "Items"],
  "match.go": ["GO!", "GO!"],
  "match.waiting": ["等待玩家回来…", "Waiting for players…"],
  "match.skip": ["跳到结算", "Skip to result"],
  "match.out": ["你出局了，看看谁能赢", "You are out. See who wins!"],
  "state.free": ["存活", "In"],
  "state.trapped": ["被困", "Stuck"],
  "state.dead": ["出局", "Out"],
  "state.away": ["掉线", "Away"],

  "touch.stick": ["摇杆", "Stick"],
  "touch.bubble": ["水泡", "Bubble"],
  "touch.item": ["道具", "Item"],

  "result.title": ["对局结算", "Result"],
  "result.win": ["胜利！", "You win!"],
  "result.lose": ["惜败…", "You lose…"],
  "result.draw": ["平局", "Draw"],
  "result.over": ["胜负已分！", "Game over!"],
  "result.winner": ["{name} 获胜", "{name} wins"],
  "result.winners": ["{name}获胜", "The {name} win"],
  "result.nobody": ["不分胜负，再来一局！", "Nobody wins. Go again!"],
  "result.player": ["玩家", "Player"],
  "result.traps": ["困住", "Traps"],
  "result.pops": ["戳破", "Pops"],
  "result.rescues": ["救援", "Saves"],
  "result.boxes": ["箱子", "Boxes"],
  "result.items": ["道具", "Items"],
  "result.survived": ["存活", "Time"],
  "result.won": ["胜者", "Winner"],
  "result.watch": ["看回放", "Replay"],
  "result.save": ["保存回放", "Save replay"],
  "result.back": ["返回房间", "Back to room"],
  "result.to-editor": ["返回编辑器", "Back to editor"],
  "result.again": ["再来一局", "Play again"],
  "result.stay": ["再看看 ({seconds})", "Stay here ({seconds})"],
};
