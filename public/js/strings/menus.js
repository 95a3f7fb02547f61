// The login, the lobby, the help and the settings.

/** @import { Wording } from "./table.js" */

/** @satisfies {Record<string, Wording>} */
export const menus = {
  close: ["关闭", "Close"],
  cancel: ["取消", "Cancel"],
  ok: ["知道了", "OK"],
  retry: ["重试", "Try again"],
  reload: ["刷新页面", "Reload"],
  mute: ["静音", "Mute"],
  "other-language": ["English", "中文"],

  "notice.copied": ["邀请链接已复制，发给朋友吧", "Invite link copied. Send it to a friend!"],
  "notice.load-failed": ["游戏没能加载，请检查网络", "The game did not load. Check your connection."],
  "notice.reconnecting": ["连接断了，正在重连…", "Connection lost. Reconnecting…"],
  "notice.connecting": ["正在进入房间…", "Joining the room…"],
  "interruption.title": ["哎呀", "Uh-oh"],
  "interruption.rejoin": ["作为新玩家加入", "Join as a new player"],

  "login.name": ["昵称", "Nickname"],
  "login.placeholder": ["起个名字吧", "Pick a name"],
  "login.dice": ["随机起名", "Roll a name"],
  "login.enter": ["进入大厅", "Enter lobby"],
  "login.tagline": ["不用注册，起个名字就开战！", "No sign-up. Pick a name and play!"],
  "login.invited": ["朋友在房间 {code} 等你", "Friends await in room {code}"],
  "login.decline": ["先不去", "Not now"],

  "lobby.title": ["游戏大厅", "Lobby"],
  "lobby.rooms": ["房间", "Rooms"],
  "lobby.online": ["在线玩家", "Online"],
  "lobby.quick": ["快速加入", "Quick join"],
  "lobby.create": ["创建房间", "Create room"],
  "lobby.practice": ["练习模式", "Practice"],
  "lobby.level": ["练习难度", "Bot level"],
  "lobby.code": ["输入房号", "Room code"],
  "lobby.join": ["加入", "Join"],
  "lobby.rename": ["改名", "Change name"],
  "lobby.empty": ["海湾静悄悄", "The bay is quiet"],
  "lobby.empty-hint": [
    "开个房间喊朋友来，空位有机器人陪你玩！",
    "Open a room and call your friends. Bots fill the empty seats!",
  ],
  "lobby.connecting": ["正在寻找房间…", "Looking for rooms…"],
  "lobby.retrying": ["正在重连，现在也可以先练习", "Reconnecting. You can practise meanwhile."],
  "lobby.here": ["在大厅", "In the lobby"],
  "lobby.in-room": ["在房间里", "In a room"],
  "lobby.more": ["还有 {count} 位", "and {count} more"],
  "lobby.waiting": ["等待中", "Open"],
  "lobby.full": ["已满员", "Full"],
  "lobby.playing": ["对战中", "Playing"],

  "help.title": ["怎么玩", "How to play"],
  "help.lay": ["放水泡", "Lay bubbles"],
  "help.lay-text": [
    "2.5 秒后炸成十字水花，炸开箱子捡道具。顶住木箱还能推动它。",
    "They burst in a cross after 2.5 s and break boxes that hide items. Lean on a crate to push it.",
  ],
  "help.trap": ["困住对手", "Trap rivals"],
  "help.trap-text": [
    "被水花打中会困住 4 秒。碰对手就戳破，碰队友就救出。",
    "Water traps for 4 s. Touch a trapped rival to pop them, or a teammate to free them.",
  ],
  "help.win": ["活到最后", "Outlast them"],
  "help.win-text": [
    "最后留下的人或队伍获胜，3 分钟到则平局。坐骑能替你挡一次。",
    "The last player or team in wins; after 3 minutes it is a draw. A mount takes one hit for you.",
  ],
  "help.move": ["移动", "Move"],
  "help.touch": [
    "触屏：左手摇杆移动，右手按键放水泡、用道具。",
    "Touch: the stick moves; the buttons lay a bubble and use an item.",
  ],
  "help.gamepad": [
    "手柄：摇杆或十字键移动，A 放水泡，B 用道具。",
    "Gamepad: the stick or d-pad moves, A lays a bubble, B uses an item.",
  ],

  "control.up": ["上", "Up"],
  "control.down": ["下", "Down"],
  "control.left": ["左", "Left"],
  "control.right": ["右", "Right"],
  "control.bubble": ["放水泡", "Bubble"],
  "control.item": ["用道具", "Item"],
  "key.space": ["空格", "Space"],

  "settings.title": ["设置", "Settings"],
  "settings.music": ["音乐", "Music"],
  "settings.effects": ["音效", "Effects"],
  "settings.language": ["语言", "Language"],
  "settings.auto": ["跟随浏览器", "Automatic"],
  "settings.keys": ["按键", "Keys"],
  "settings.reset": ["恢复默认", "Reset keys"],
  "settings.change-key": ["{control}：{key}", "{control}: {key}"],
  "settings.add-key": ["{control}：添加按键", "{control}: add a key"],
  "settings.keys-hint": ["点一个键帽来更换它", "Choose a key to change it."],
  "settings.listening": [
    "请按新键。Esc 取消，退格键删除",
    "Press the new key. Esc cancels; Backspace removes.",
  ],
};
