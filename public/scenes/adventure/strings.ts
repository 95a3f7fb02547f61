// The words of the chart. Each stage's own are in its file.

import { STRINGS, type Wording, wordsOf } from "../../strings/index.ts";

export const chart = {
  "chart.title": ["冒险", "Adventure"],
  "chart.leave": ["返回大厅", "Back to the lobby"],
  "chart.sea": ["海图", "Sea chart"],
  "chart.islands": ["各个岛", "Islands"],
  "chart.voyages": ["航程", "Voyage"],
  "chart.voyage-1": ["晴天航程", "Fair voyage"],
  "chart.voyage-2": ["风暴航程", "Storm voyage"],
  "chart.weather-1": ["晴天", "Fair"],
  "chart.weather-2": ["风暴", "Storm"],
  "chart.stars": ["{most} 颗星里得了 {count} 颗", "{count} of {most} stars"],
  "chart.again": ["再看一次{island}的庆典", "See the celebration of {island} again"],
  "chart.go": ["出发 {place}", "On to {place}"],
  "chart.stop": ["{place} {name}，{state}", "{place} {name}, {state}"],
  "chart.open": ["还没过关", "not cleared yet"],
  "chart.locked": ["还没开放", "locked"],
  "chart.puzzle": ["谜题：{name}，{state}", "Puzzle: {name}, {state}"],
  "chart.after-stage": ["过了 {place} 就能来", "Clear {place} to come here"],
  "chart.after-boss": ["打败{boss}，雾就散了", "Beat {boss} to lift the mist"],
  "chart.after-voyage": ["先在晴天航程打败{boss}", "First beat {boss} on the fair voyage"],

  "stop.play": ["开始", "Play"],
  "stop.sofa": ["同屏", "Sofa"],
  "stop.online": ["叫朋友", "Friends"],
  "stop.board": ["排行榜", "Ranking"],
  "stop.details": ["看关卡", "Stage"],
  "stop.best": ["最快 {time}", "Best {time}"],
  "stop.stars": ["三颗星", "The three stars"],
  "stop.earned": ["已得到", "Earned"],

  "triumph.title": ["{island}通关！", "{island} is free!"],
  "triumph.village": [
    "蟹老大横行不起来了，村里的沙滩又是大家的了。",
    "The old crab has pinched his last, and the beach is everybody's again.",
  ],
  "triumph.pirate": [
    "八条腿全都举了白旗，宝藏归你了。",
    "All eight arms wave a white flag, and the treasure is yours.",
  ],
  "triumph.desert": [
    "沙蟒把自己打成了结，绿洲又冒出了清水。",
    "The cobra has tied itself in a knot, and the oasis runs clear.",
  ],
  "triumph.snow": [
    "海象王摔得晕头转向，企鹅们排着队鼓掌。",
    "The walrus has flopped for good, and the penguins queue up to clap.",
  ],
  "triumph.factory": [
    "发条松了，工厂从今天起只吹泡泡。",
    "The spring has run down. From today the works make only bubbles.",
  ],
  "triumph.lantern": [
    "龙打了个大喷嚏，满岛的花灯全亮了。",
    "The dragon gave a great sneeze, and every lantern on the isle lit up.",
  ],
  "triumph.opened": ["新开放", "Now open"],
  "triumph.sail": ["起航", "Set sail"],
  "triumph.on": ["继续", "Go on"],
  "ending.title-1": ["雾散啦！", "The mist is gone!"],
  "ending.title-2": ["海湾之王！", "Ruler of the bay!"],
  "ending.text-1": [
    "六个岛都放晴了。六个老大擦干身子，说下回一定赢你。听，远处打雷了……",
    "The sun is out on all six islands. The bosses dry off, and swear to win next time. Was that thunder?",
  ],
  "ending.text-2": [
    "连风暴也拦不住你。六个老大心服口服，从此海湾里人人都认得你的帆。谢谢你来玩！",
    "Not even the storm could stop you. The bosses bow, and all the bay knows your sail. Thank you for playing!",
  ],
  "ending.storm": ["驶进风暴", "Into the storm"],
  "ending.chart": ["回到海图", "Back to the chart"],
} satisfies Record<string, Wording>;

export const t = wordsOf({ ...STRINGS, ...chart });
