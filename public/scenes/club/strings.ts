import { wordsOf } from "../../strings/index.ts";

export const t = wordsOf({
  mine: ["我的俱乐部", "My clubs"],
  former: ["已离开的成员", "A former member"],
  emblems: [
    "水泡 船锚 章鱼 螃蟹 鲸鱼 贝壳 灯塔 帆船 海龟 海星 河豚 宝箱",
    "Bubble Anchor Octopus Crab Whale Shell Lighthouse Boat Turtle Starfish Pufferfish Chest",
  ],
  "found.title": ["创建俱乐部", "Make a club"],
  "found.about": [
    "一个永不过期的链接：大家每次都进同一个房间，还有每晚和每月的积分榜。",
    "One link that never expires: everybody lands in the same room, with a table for each evening and each month.",
  ],
  "found.from-room": [
    "房间里的人和今晚的战绩都会带进俱乐部，它的链接永不过期。",
    "The people in this room and tonight's results come along, and the club's link never expires.",
  ],
  "found.name": ["俱乐部的名字", "The club's name"],
  "found.usual": ["{name}的俱乐部", "{name}'s club"],
  "found.nameless": ["先给俱乐部起个名字吧", "Give the club a name first."],
  "found.emblem": ["队徽", "Emblem"],
  "found.go": ["创建", "Make it"],
  "column.place": ["名次", "No."],
  "column.name": ["名字", "Name"],
  "column.played": ["局数", "Played"],
  "column.wins": ["胜场", "Won"],
  "column.honour": ["猜中", "Guess"],
  "column.points": ["积分", "Points"],
});

export const emblemName = (emblem: number) => t("emblems").split(" ")[emblem];
