import { PLAYLISTS } from "../../gen/catalogue.ts";
import type { Playlist } from "../../gen/types.js";
import { STRINGS, type Wording, wordsOf } from "../../strings/index.ts";

export const playlists = {
  "playlist.crowd": ["人多热闹", "Full house"],
  "playlist.crowd-idea": [
    "从乱斗开场，上了场就不会出局。",
    "It opens with brawls, where nobody is ever out.",
  ],
  "playlist.tour": ["环游泡泡湾", "Grand tour"],
  "playlist.tour-idea": ["生存、乱斗、夺宝，样样来一点。", "A little of everything, and a surprise map."],
  "playlist.teams": ["组队之夜", "Team night"],
  "playlist.teams-idea": ["四种组队玩法，各打一局。", "Four ways to play in teams."],
  "playlist.about": [
    "每局打一次，积分最高的是冠军。",
    "Each round is played once, and the most points wins.",
  ],
  "playlist.count": ["{count} 局", "Rounds: {count}"],
  "playlist.next": ["第 {number}/{count} 局：{mode}", "{number}/{count}: {mode}"],
  "playlist.next-up": ["下一局", "Next"],
  "playlist.see": ["查看赛程", "See the playlist"],
  "playlist.of-club": ["俱乐部自己排的。", "One of the club's own."],
  "playlist.make": ["自己排一个", "Make your own"],
  "playlist.edit": ["修改", "Change"],
  "playlist.stop": ["不用赛程", "No playlist"],
  "playlist.editor": ["排赛程", "Make a playlist"],
  "playlist.name": ["赛程名字", "Playlist name"],
  "playlist.unnamed": ["我的赛程", "My playlist"],
  "playlist.mode": ["第 {number} 局的模式", "Mode of round {number}"],
  "playlist.map": ["第 {number} 局的地图", "Map of round {number}"],
  "playlist.earlier": ["提前第 {number} 局", "Move round {number} up"],
  "playlist.drop": ["删掉第 {number} 局", "Remove round {number}"],
  "playlist.add": ["加一局", "Add a round"],
  "playlist.from-plaza": ["从广场加一局", "Add from the plaza"],
  "playlist.play": ["就打这个", "Play it"],
  "playlist.taken": [
    "俱乐部已有同名的赛程，换个名字吧",
    "The club has a playlist of that name. Choose another.",
  ],
  "playlist.keep": ["存到俱乐部", "Save to the club"],
} satisfies Record<string, Wording>;

export const t = wordsOf({ ...STRINGS, ...playlists });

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
