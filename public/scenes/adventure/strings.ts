// The words of the chart. Each stage's own are in its file.

import { COMMON, wordsOf } from "../../strings/index.ts";

export const chart = {
  "chart.title": "冒险",
  "chart.leave": "返回大厅",
  "chart.sea": "海图",
  "chart.islands": "各个岛",
  "chart.voyages": "航程",
  "chart.voyage-1": "晴天航程",
  "chart.voyage-2": "风暴航程",
  "chart.weather-1": "晴天",
  "chart.weather-2": "风暴",
  "chart.stars": "{most} 颗星里得了 {count} 颗",
  "chart.again": "再看一次{island}的庆典",
  "chart.go": "出发 {place}",
  "chart.stop": "{place} {name}，{state}",
  "chart.open": "还没过关",
  "chart.locked": "还没开放",
  "chart.puzzle": "谜题：{name}，{state}",
  "chart.after-stage": "过了 {place} 就能来",
  "chart.after-boss": "打败{boss}，雾就散了",
  "chart.after-voyage": "先在晴天航程打败{boss}",

  "stop.play": "开始",
  "stop.sofa": "同屏",
  "stop.online": "叫朋友",
  "stop.board": "排行榜",
  "stop.details": "看关卡",
  "stop.best": "最快 {time}",
  "stop.stars": "三颗星",
  "stop.earned": "已得到",

  "triumph.title": "{island}通关！",
  "triumph.village": "蟹老大横行不起来了，村里的沙滩又是大家的了。",
  "triumph.pirate": "八条腿全都举了白旗，宝藏归你了。",
  "triumph.desert": "沙蟒把自己打成了结，绿洲又冒出了清水。",
  "triumph.snow": "海象王摔得晕头转向，企鹅们排着队鼓掌。",
  "triumph.factory": "发条松了，工厂从今天起只吹泡泡。",
  "triumph.lantern": "龙打了个大喷嚏，满岛的花灯全亮了。",
  "triumph.opened": "新开放",
  "triumph.sail": "起航",
  "triumph.on": "继续",
  "ending.title-1": "雾散啦！",
  "ending.title-2": "海湾之王！",
  "ending.text-1": "六个岛都放晴了。六个老大擦干身子，说下回一定赢你。听，远处打雷了……",
  "ending.text-2": "连风暴也拦不住你。六个老大心服口服，从此海湾里人人都认得你的帆。谢谢你来玩！",
  "ending.storm": "驶进风暴",
  "ending.chart": "回到海图",
};

export const t = wordsOf({ ...COMMON, chart });
