// Words that are set only in the plain font, so the first visit's display font can do without their glyphs:
// the help's sentences, the characters' mottoes, the names that the dice roll, and the chat's labels.

export const prose = {
  "help.lay-text": "{fuse} 秒后炸成十字水花，能炸开箱子。顶住木箱还能推动它。",
  "help.drops": "箱子里藏着道具。",
  "help.trap-text": "被水花打中会困住 {trapped} 秒，到时就出局。碰一下被困的对手，立刻戳破。",
  "help.monsters":
    "水花能困住怪物 {caught} 秒，趁机碰一下戳破；首领要打很多下。碰到怪物或水花，你会被困，{trapped} 秒后出局。",
  "help.rescue": "碰一下被困的队友就能救出。",
  "help.returns": "出局 {returns} 秒后回来。",
  "help.last-player": "最后留下的人获胜。",
  "help.last-team": "最后还有人留下的队伍获胜。",
  "help.time-up": "{minutes} 分钟到则平局。",
  "help.tide": "一局 {minutes} 分钟，最后 {tide} 秒海水从四周涌来，僵持不下时会提前，往中间走！",
  "help.tie": "同时出局，困住对手多的赢。",
  "help.points": "{minutes} 分钟内得分最高的获胜：困住对手 +{trap}，戳破 +{pop}，困住自己人 {blunder}。",
  "help.team-points": "救出队友 +{rescue}，全队得分相加。",
  "help.overtime": "打平就加时，最多 {overtime} 秒，谁先领先谁赢。",
  "help.pearls": "把对面贝壳里的珍珠搬回家。集齐 {pearls} 颗立刻获胜，否则 {minutes} 分钟后多的赢。",
  "help.carrying": "抱着珍珠走得慢，不能放水泡；掉在地上 {lies} 秒后它会回去。",
  "help.stage": "{minutes} 分钟内打倒所有怪物就过关，道具带到下一关。时间到或全员出局就重来。",
  "help.challenge": "目标：{goal}，这一局谁赢都不影响。{rules}",
  "help.ghosts": "出局后变成幽灵，每 {ghost} 秒能放一个小水泡。",
  "help.emotes": "数字键 1 到 6 发表情。",
  "help.own": "脚下有光圈的是你，粉色水泡是你放的。",
  "help.guide": "你附近的紫色小点是水要经过的地方，连成波浪就快炸了。",
  "help.gamepad":
    "菜单里：十字键选择，水泡键确定，道具键返回，菜单键（Start）按下主按钮。肩键、扳机和按下摇杆发表情。",

  "motto.random": "每局换一位，开局才揭晓。",
  "motto.baobao": "先跳下去，再想怎么游。",
  "motto.pirate": "帽子大两号，胆子大三号。",
  "motto.pangpang": "别急，还有一大锅泡泡呢。",
  "motto.luobo": "刚出土，谁也别想再拔到我。",
  "motto.xiaoman": "不多不少，样样刚刚好。",
  "motto.tiedan": "发条上满，一炮到对岸。",
  "motto.yunduo": "今日多云，泡泡成双。",
  "motto.ahai": "起步慢一点，迟早横着走。",

  "result.guest": "这是你的第二个页面，这局不记战绩",

  "chat.log": "消息记录",
  "chat.placeholder": "说点什么…",

  "aim.teams": "3 对 3，碰一下就能救出队友。",
  "aim.puzzles": "没有对手，想好了再放水泡。",
  "lobby.stars": "星星",
  "lobby.storm": "风暴航程",
  "lobby.met": "已完成，明天再来！",
  "lobby.enter-club": "去俱乐部：{name}",
};
