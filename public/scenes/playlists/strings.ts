import { PLAYLISTS } from "../../gen/catalogue.ts";
import type { Playlist } from "../../gen/types.js";
import { COMMON, wordsOf } from "../../strings/index.ts";

export const playlists = {
  "playlist.crowd": "人多热闹",
  "playlist.crowd-idea": "从乱斗开场，上了场就不会出局。",
  "playlist.tour": "环游泡泡湾",
  "playlist.tour-idea": "生存、乱斗、夺宝，样样来一点。",
  "playlist.teams": "组队之夜",
  "playlist.teams-idea": "四种组队玩法，各打一局。",
  "playlist.about": "每局打一次，积分最高的是冠军。",
  "playlist.count": "{count} 局",
  "playlist.next": "第 {number}/{count} 局：{mode}",
  "playlist.next-up": "下一局",
  "playlist.see": "查看赛程",
  "playlist.of-club": "俱乐部自己排的。",
  "playlist.make": "自己排一个",
  "playlist.edit": "修改",
  "playlist.stop": "不用赛程",
  "playlist.editor": "排赛程",
  "playlist.name": "赛程名字",
  "playlist.unnamed": "我的赛程",
  "playlist.mode": "第 {number} 局的模式",
  "playlist.map": "第 {number} 局的地图",
  "playlist.earlier": "提前第 {number} 局",
  "playlist.drop": "删掉第 {number} 局",
  "playlist.add": "加一局",
  "playlist.from-plaza": "从广场加一局",
  "playlist.play": "就打这个",
  "playlist.taken": "俱乐部已有同名的赛程，换个名字吧",
  "playlist.keep": "存到俱乐部",
};

export const t = wordsOf({ ...COMMON, playlists });

/** The code of a shipped playlist. Somebody's own may have that for its name, and stays as they typed it. */
export const shippedCode = (playlist: Playlist) =>
  PLAYLISTS.find((shipped) => isSamePlaylist(shipped, playlist))?.name as
    | "crowd"
    | "tour"
    | "teams"
    | undefined;

export const isSamePlaylist = (one: Playlist, other?: Playlist) =>
  JSON.stringify(one) === JSON.stringify(other);

export function playlistName(playlist: Playlist) {
  const code = shippedCode(playlist);
  return code ? t(`playlist.${code}`) : playlist.name;
}
