import { type Wording, wordsOf } from "../../strings/index.ts";

export const tryout = {
  "tryout.button": ["试跑", "Tryout"],
  "tryout.title": ["电脑试跑", "Bot tryout"],
  "tryout.level": ["电脑", "Bots"],
  "tryout.crew": ["人数", "Players"],
  "tryout.progress": ["跑完的局数", "Matches played"],
  "tryout.played": ["{played} / {count} 局", "{played} of {count} matches"],
  "tryout.stop": ["停下", "Stop"],
  "tryout.go-on": ["继续", "Go on"],
  "tryout.more": ["再跑 {count} 局", "{count} more"],
  "tryout.retry": ["重试", "Try again"],
  "tryout.failed": ["没能开跑，请检查网络", "The bots did not load. Check your connection."],
  "tryout.playing": ["电脑正在对战……", "The bots are playing…"],
  "tryout.too-few": ["局数太少，还看不出来", "Too few matches to tell"],
  "tryout.undecided": ["分出胜负的局太少", "Too few matches had a winner"],
  "tryout.so-far": ["暂时", "so far"],

  "tryout.fair": ["没看出哪个出生点占便宜", "No spawn stands out"],
  "tryout.unfair": ["出生点不太公平", "The spawns are uneven"],
  "tryout.strong-spawns": ["{spawns} 赢得太多，不像是运气。", "More wins than chance explains: {spawns}."],
  "tryout.weak-spawns": ["{spawns} 赢得太少，不像是运气。", "Fewer wins than chance explains: {spawns}."],
  "tryout.strong": ["占便宜", "strong"],
  "tryout.weak": ["吃亏", "weak"],
  "tryout.fair-sides": ["没看出哪一队占便宜", "Neither side stands out"],
  "tryout.unfair-sides": ["{side}占便宜", "The {side} have the better side"],
  "tryout.length-usual": ["一局通常打 {time}。", "A match usually lasts {time}."],
  "tryout.length-short": ["一局通常只打 {time}，很快就结束。", "A match usually lasts only {time}."],
  "tryout.length-long": ["一局通常要打 {time}，偏长。", "A match usually lasts {time}, which is long."],
  "tryout.no-draws": ["没有平局。", "None was a draw."],
  "tryout.draws": ["平局占 {share}。", "Draws are {share}."],
  "tryout.many-draws": ["平局占 {share}，偏多。", "Draws are {share}, which is a lot."],

  "tryout.cleared": ["电脑 {count} 次里过关 {cleared} 次", "Bots cleared it in {cleared} of {count} tries"],
  "tryout.clear-time": ["过关通常用时 {time}。", "Clearing it usually takes {time}."],
  "tryout.never-cleared": ["人也许还是过得去。", "A person still might."],
  "tryout.defeat": ["最常见的失败：{reason}。", "The usual defeat: {reason}."],

  "tryout.picture": ["地图上的出生点，和中招最多的地方", "The map, with its spawns and where most hits fell"],
  "tryout.fights": ["交战的地方", "Where the fights are"],
  "tryout.falls": ["中招的地方", "Where they fall"],
  "tryout.start": ["起", "S"],
  "tryout.few": ["少", "few"],
  "tryout.many": ["多", "many"],
  "tryout.wins": ["胜局的比例", "Share of the wins"],
  "tryout.stars": ["拿到每颗星的比例", "How often each star was earned"],
  "tryout.about-chance": [
    "胜率落在虚线框里，差别可能只是运气。跑得越多，框越窄。",
    "Within the dashed box, a difference may be only chance. More matches narrow it.",
  ],
  "tryout.about-stage": [
    "怪物是普通难度。电脑不会特意去拿星，人玩起来也会不一样。",
    "The monsters are on Normal. Bots do not try for stars, and people may fare differently.",
  ],
} satisfies Record<string, Wording>;

export const t = wordsOf(tryout);
