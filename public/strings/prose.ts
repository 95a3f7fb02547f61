// Words that are set only in the plain font, so the first visit's display font can do without their glyphs:
// the help's sentences, the characters' mottoes, the names that the dice roll, and the chat's labels.

import type { Wording } from "./table.ts";

export const prose = {
  "help.lay-text": [
    "{fuse} 秒后炸成十字水花，能炸开箱子。顶住木箱还能推动它。",
    "They burst in a cross after {fuse} s and break boxes. Lean on a crate to push it.",
  ],
  "help.drops": ["箱子里藏着道具。", "Boxes hide items."],
  "help.trap-text": [
    "被水花打中会困住 {trapped} 秒，到时就出局。碰一下被困的对手，立刻戳破。",
    "Water traps a player, who is out in {trapped} s. Touch a trapped rival to pop them at once.",
  ],
  "help.monsters": [
    "水花能困住怪物 {caught} 秒，趁机碰一下戳破；首领要打很多下。碰到怪物或水花，你会被困，{trapped} 秒后出局。",
    "Water holds a monster for {caught} s: touch it to pop it. A boss takes many hits. A monster or water traps you, and you are out in {trapped} s.",
  ],
  "help.rescue": ["碰一下被困的队友就能救出。", "Touch a trapped teammate to free them."],
  "help.returns": ["出局 {returns} 秒后回来。", "Whoever is out is back in {returns} s."],
  "help.last-player": ["最后留下的人获胜。", "The last player in wins."],
  "help.last-team": ["最后还有人留下的队伍获胜。", "The last team with anyone in wins."],
  "help.time-up": ["{minutes} 分钟到则平局。", "After {minutes} minutes it is a draw."],
  "help.tide": [
    "一局 {minutes} 分钟，最后 {tide} 秒海水从四周涌来，僵持不下时会提前，往中间走！",
    "A round is {minutes} minutes. In its last {tide} s the sea closes in, and sooner in a stand-off, so make for the middle!",
  ],
  "help.tie": ["同时出局，困住对手多的赢。", "If the last go out together, the most traps win."],
  "help.points": [
    "{minutes} 分钟内得分最高的获胜：困住对手 +{trap}，戳破 +{pop}，困住自己人 {blunder}。",
    "The most points in {minutes} minutes win: +{trap} for a trap, +{pop} for a pop, and {blunder} for trapping your own side.",
  ],
  "help.team-points": [
    "救出队友 +{rescue}，全队得分相加。",
    "A rescue is +{rescue}, and a team's points add up.",
  ],
  "help.overtime": [
    "打平就加时，最多 {overtime} 秒，谁先领先谁赢。",
    "After a tie, the first to lead within {overtime} s wins.",
  ],
  "help.pearls": [
    "把对面贝壳里的珍珠搬回家。集齐 {pearls} 颗立刻获胜，否则 {minutes} 分钟后多的赢。",
    "Carry pearls from their shell to yours. All {pearls} win at once, or else the most after {minutes} minutes.",
  ],
  "help.carrying": [
    "抱着珍珠走得慢，不能放水泡；掉在地上 {lies} 秒后它会回去。",
    "A carrier is slow and lays no bubbles. A dropped pearl goes back in {lies} s.",
  ],
  "help.stage": [
    "{minutes} 分钟内打倒所有怪物就过关，道具带到下一关。时间到或全员出局就重来。",
    "Beat every monster in {minutes} minutes, and take your items to the next stage. If time runs out or all are out, you try again.",
  ],
  "help.challenge": [
    "目标：{goal}，这一局谁赢都不影响。{rules}",
    "Your goal, whoever wins the match: {goal}. {rules}",
  ],
  "help.ghosts": [
    "出局后变成幽灵，每 {ghost} 秒能放一个小水泡。",
    "Once out you are a ghost, with a small bubble every {ghost} s.",
  ],
  "help.emotes": ["数字键 1 到 6 发表情。", "The keys 1 to 6 make faces."],
  "help.own": [
    "脚下有光圈的是你，粉色水泡是你放的。",
    "The ring is under you, and the pink bubbles are yours.",
  ],
  "help.guide": [
    "你附近的紫色小点是水要经过的地方，连成波浪就快炸了。",
    "Purple dots near you show where water will go. They join into a wave as it nears.",
  ],
  "help.gamepad": [
    "菜单里：十字键选择，水泡键确定，道具键返回，菜单键（Start）按下主按钮。肩键、扳机和按下摇杆发表情。",
    "In menus the d-pad moves, the bubble button confirms, the item button goes back, and the menu button (Start) presses the main button. Shoulders, triggers and stick clicks make faces.",
  ],

  "motto.random": ["每局换一位，开局才揭晓。", "Somebody new in every match."],
  "motto.baobao": ["先跳下去，再想怎么游。", "Dives in first, thinks later."],
  "motto.pirate": ["帽子大两号，胆子大三号。", "Big hat. Bigger splash."],
  "motto.pangpang": ["别急，还有一大锅泡泡呢。", "Always has more bubbles on the boil."],
  "motto.luobo": ["刚出土，谁也别想再拔到我。", "Pulled up once. Never caught since."],
  "motto.xiaoman": ["不多不少，样样刚刚好。", "A little of everything, and just enough."],
  "motto.tiedan": ["发条上满，一炮到对岸。", "Wind him up and stand well back."],
  "motto.yunduo": ["今日多云，泡泡成双。", "Cloudy, with bubbles in pairs."],
  "motto.ahai": ["起步慢一点，迟早横着走。", "Starts sideways, finishes on top."],

  "result.guest": [
    "这是你的第二个页面，这局不记战绩",
    "This is your second tab, so this match is not recorded.",
  ],

  "chat.log": ["消息记录", "Messages"],
  "chat.placeholder": ["说点什么…", "Say something…"],

  "aim.teams": ["3 对 3，碰一下就能救出队友。", "Three a side. Touch a trapped friend to free them."],
  "aim.puzzles": ["没有对手，想好了再放水泡。", "No rivals. Think first, then lay your bubbles."],
  "lobby.stars": ["星星", "Stars"],
  "lobby.storm": ["风暴航程", "Storm voyage"],
  "lobby.met": ["已完成，明天再来！", "Met! More tomorrow."],
  "lobby.enter-club": ["去俱乐部：{name}", "Go to the club {name}"],
} satisfies Record<string, Wording>;
