// What the things of the game are called.

/** @import { Wording } from "./table.js" */

/** @satisfies {Record<string, Wording>} */
export const names = {
  "game.name": ["泡泡湾", "Bubble Bay"],

  "character.baobao": ["宝宝", "Baobao"],
  "character.pirate": ["小海盗", "Little Pirate"],
  "character.pangpang": ["鼓鼓", "Puff"],
  "character.luobo": ["萝卜", "Luobo"],
  "character.xiaoman": ["小满", "Xiaoman"],
  "character.tiedan": ["铁蛋", "Tiedan"],
  "character.yunduo": ["云朵", "Yunduo"],
  "character.ahai": ["阿海", "Ahai"],
  "role.baobao": ["速度型", "Speedster"],
  "role.pirate": ["爆破型", "Blaster"],

  "stat.power": ["威力", "Power"],
  "stat.bubbles": ["水泡", "Bubbles"],
  "stat.speed": ["速度", "Speed"],

  "colour.0": ["红色", "Red"],
  "colour.1": ["蓝色", "Blue"],
  "colour.2": ["黄色", "Yellow"],
  "colour.3": ["绿色", "Green"],
  "colour.4": ["紫色", "Purple"],
  "colour.5": ["粉色", "Pink"],
  "team.0": ["红队", "Reds"],
  "team.1": ["蓝队", "Blues"],
  "team.2": ["黄队", "Yellows"],

  "mode.free-for-all": ["混战", "Solo"],
  "mode.three-on-three": ["3 对 3", "3 v 3"],
  "mode.pairs": ["双人组", "Pairs"],
  "level.easy": ["简单", "Easy"],
  "level.normal": ["普通", "Normal"],
  "level.hard": ["困难", "Hard"],

  "item.power": ["药水", "Potion"],
  "item.bubble": ["水泡", "Bubble"],
  "item.speed": ["鞋", "Shoe"],
  "item.needle": ["针", "Needle"],
  "item.remote": ["遥控器", "Remote"],
  "item.kick": ["白鞋", "White shoe"],
  "item.max-power": ["紫魔", "Purple imp"],
  "item.max-speed": ["红魔", "Red imp"],
  "item.turtle": ["绿乌龟", "Green turtle"],
  "item.owl": ["猫头鹰", "Owl"],
  "item.pirate-turtle": ["海盗龟", "Pirate turtle"],
  "item.ufo": ["飞碟", "UFO"],
  "effect.power": ["威力+1", "Power +1"],
  "effect.bubble": ["水泡+1", "Bubble +1"],
  "effect.speed": ["速度+1", "Speed +1"],
  "effect.needle": ["被困自救", "Break free"],
  "effect.remote": ["遥控水泡", "Remote"],
  "effect.kick": ["踢水泡", "Kick"],
  "effect.max-power": ["威力全满", "Max power"],
  "effect.max-speed": ["速度全满", "Max speed"],
  "effect.turtle": ["很慢", "Slow"],
  "effect.owl": ["中速", "Brisk"],
  "effect.pirate-turtle": ["飞快", "Very fast"],
  "effect.ufo": ["飞越障碍", "Flies"],

  "bot-0": ["小浪花", "Splash"],
  "bot-1": ["海星仔", "Starfish"],
  "bot-2": ["咕噜噜", "Gurgle"],
  "bot-3": ["椰子壳", "Coconut"],
  "bot-4": ["蟹老弟", "Pinchy"],
  "bot-5": ["果冻", "Jelly"],
  "bot-6": ["皮皮虾", "Shrimpy"],
  "bot-7": ["小贝壳", "Shelly"],
  "bot-8": ["圆滚滚", "Puffer"],
  "bot-9": ["海苔卷", "Nori"],
  "bot-10": ["汽水糖", "Fizz"],
  "bot-11": ["章鱼丸", "Inky"],

  // The dice join one word of each list.
  "dice.first": [
    "快乐 勇敢 迷糊 闪电 无敌 淘气 幸运 飞天 贪吃 呆萌 旋风 神秘",
    "Jolly Brave Dizzy Zippy Super Silly Lucky Sunny Salty Tiny Swift Misty",
  ],
  "dice.second": [
    "海豚 企鹅 水母 河豚 海獭 船长 布丁 汤圆 菠萝 海马 鲸鱼 螃蟹",
    "Otter Puffin Squid Seal Crab Sailor Mango Guppy Whale Prawn Clam Walrus",
  ],
  "dice.name": ["{first}{second}", "{first} {second}"],
};
