// The words of the editor's tabs for stages.

import { STRINGS, type Wording, wordsOf } from "../../../strings/index.ts";
import { editor } from "../strings.ts";

export const stageEditor = {
  "tab.title": ["编辑什么", "What to edit"],
  "tab.tiles": ["图块", "Tiles"],
  "tab.make-stage": ["做成关卡", "Make a stage"],
  "tab.goal": ["目标", "Goal"],
  "tab.monsters": ["怪物", "Monsters"],
  "tab.items": ["道具", "Items"],
  "tab.rules": ["规则", "Rules"],

  "stage.no-goal": ["对战地图", "Battle map"],
  "stage.about-no-goal": [
    "选一个目标，它就成了一到四人合作的关卡。",
    "Choose a goal to make it a stage for one to four players.",
  ],
  "stage.hearts": ["几颗心", "Hearts"],
  "stage.gather": ["要捡几颗", "Pearls to gather"],
  "stage.seconds": ["时间", "Time limit"],
  "stage.returns": ["出局多久回来", "Back in play after"],
  "stage.never": ["不回来", "Never"],
  "stage.drops": ["箱子掉道具", "Boxes with items"],
  "stage.usual": ["照常", "Usual"],
  "stage.second-star": ["第二颗星", "Second star"],
  "stage.third-star": ["第三颗星", "Third star"],
  "stage.tide": ["潮水", "Tide"],
  "stage.tide-after": ["多久涨潮", "It comes after"],
  "stage.tide-pace": ["每淹一排", "Each line takes"],
  "tide.none": ["没有潮水", "No tide"],
  "tide.right": ["从左边来", "From the left"],
  "tide.left": ["从右边来", "From the right"],
  "tide.down": ["从上边来", "From the top"],
  "tide.up": ["从下边来", "From the bottom"],

  "stepper.less": ["{label}：减少", "{label}: less"],
  "stepper.more": ["{label}：增加", "{label}: more"],
  "stepper.seconds": ["{seconds} 秒", "{seconds} s"],

  "piece.eraser": ["橡皮", "Eraser"],
  "piece.castle": ["沙堡", "Castle"],
  "piece.way": ["小鸭", "Duckling"],
  "piece.raft": ["木筏", "Raft"],
  "piece.rival": ["对手", "Rival"],
  "piece.pearl": ["珍珠", "Pearl"],
  "piece.first": ["一号位", "First seat"],
  "piece.about-eraser": ["擦掉怪物和物件，不动图块", "Takes monsters and things away, and leaves the tiles"],
  "piece.about-castle": ["放在空地上，怪物会来咬它", "Put it on open floor. Monsters come to bite it"],
  "piece.about-way": [
    "从小鸭一路画到窝。点路上的格子，就退回那里",
    "Draw its way from start to nest. Press a cell of the way to go back there",
  ],
  "piece.about-raft": ["放在潮水最后才到的地方", "Put it where the tide comes last"],
  "piece.about-rival": ["另一边的电脑玩家", "A bot on the other side"],
  "piece.about-pearl": [
    "也可以藏在箱子下面。再点一下就拿走",
    "It may lie under a box. Press it again to take it away",
  ],
  "piece.about-first": ["点一个起点，第一位玩家从那里出发", "Press the spawn where the first player starts"],

  "rival.title": ["对手的样子和台词", "The rival and its lines"],
  "rival.character": ["角色", "Character"],
  "rival.level": ["水平", "Skill"],
  "rival.called": ["名字", "Name"],
  "rival.greets": ["开场说", "At the start"],
  "rival.gloats": ["赢了说", "When it wins"],
  "rival.yields": ["输了说", "When it loses"],
  "rival.usual-called": ["神秘对手", "The Stranger"],
  "rival.usual-greets": ["来比一场吧！", "Let's see what you can do!"],
  "rival.usual-gloats": ["下次再来吧！", "Better luck next time!"],
  "rival.usual-yields": ["算你厉害！", "Well played!"],

  "wave.title": ["第几波", "Waves"],
  "wave.start": ["开场", "Start"],
  "wave.number": ["第 {number} 波", "Wave {number}"],
  "wave.add": ["加一波", "Wave"],
  "wave.remove": ["删掉这一波", "Remove this wave"],
  "wave.after": ["第 {number} 波最晚", "Wave {number} comes by"],
  "wave.who": ["什么时候来", "When they come"],
  "wave.monsters": ["每次都来", "Always"],
  "wave.extras": ["人多才来 +", "With a crowd +"],

  "kit.items": ["放在地上", "On the map"],
  "kit.kit": ["开局自带", "Players' kit"],
  "kit.carries": ["对手自带", "Rival's kit"],
  "kit.held": ["已经带上的", "In the kit"],
  "kit.offered": ["可以带的", "Items to add"],
  "kit.remove": ["拿掉{item}", "Remove {item}"],
  "kit.about-adding": ["点下面的道具，开局就带着它。", "Press an item below to start with it."],
  "kit.about-removing": [
    "开局就带着这些，点一下拿掉。",
    "These are held from the start. Press one to remove it.",
  ],

  "arena.title": ["首领的场地", "The boss's arenas"],
  "arena.number": ["场地 {number}", "Arena {number}"],
  "arena.add": ["给首领加两个场地", "Add two arenas for the boss"],
  "arena.remove": ["删掉场地 2 和 3", "Remove arenas 2 and 3"],
} satisfies Record<string, Wording>;

export const t = wordsOf({ ...STRINGS, ...editor, ...stageEditor });
