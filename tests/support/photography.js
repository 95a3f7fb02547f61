// What the screenshots and the manual's pictures share: people to show, and the right moment.

import { holds } from "./controls.js";

export const CASTS = {
  "zh-CN": {
    names:
      "快乐海豚 闪电汤圆 无敌船长 迷糊企鹅 菠萝包 Momo 淘气水母 阿布 幸运河豚 飞天螃蟹 小雨 贪吃海獭 Kiki 旋风布丁 神秘鲸鱼 呆萌海马".split(
        " ",
      ),
    roomName: "周五泡泡大乱斗",
    chat: ["来啦来啦！", "这局我要抢海盗龟", "手下留情，我第一次玩", "开开开 🎉"],
  },
  "en-GB": {
    names:
      "Otter Puffin Captain Dizzy Mango Momo Jellybean Abu Guppy Crabby Drizzle Walrus Kiki Pudding Whale Seahorse".split(
        " ",
      ),
    roomName: "Friday bubble brawl",
    chat: ["Here I am!", "The pirate turtle is mine", "Go easy, it's my first time", "Let's go 🎉"],
  },
  "zh-Hant": {
    names:
      "快樂海豚 閃電湯圓 無敵船長 迷糊企鵝 菠蘿包 Momo 調皮水母 阿布 幸運河豚 飛天螃蟹 小雨 貪吃海獺 Kiki 旋風布丁 神秘鯨魚 呆萌海馬".split(
        " ",
      ),
    roomName: "週五水球大亂鬥",
    chat: ["來了來了！", "這局我要搶海盜龜", "手下留情，我第一次玩", "開開開 🎉"],
  },
  ko: {
    names:
      "돌고래 번개찹쌀떡 무적선장 엉뚱펭귄 붕어빵 Momo 해파리 민수 행운복어 날쌘꽃게 소나기 먹보해달 Kiki 회오리푸딩 고래밥 해마".split(
        " ",
      ),
    roomName: "금요일 물풍선 대난투",
    chat: ["저 왔어요!", "해적 거북은 내 거", "처음이니까 살살 해 주세요", "고고고 🎉"],
  },
};
const LIVELY_AFTER_TICKS = 600;
export const HURRY = 3;
/** A match, or drawing every sprite, takes long on a busy machine. */
export const SLOW_MS = 180_000;

/** Runs in the page: `setPace(rate)` hurries or stops its clock, and with it a practice match. */
export function installPace() {
  const realNow = performance.now.bind(performance);
  const realFrame = requestAnimationFrame;
  let [real, shown, rate] = [0, 0, 1];
  performance.now = () => shown + (realNow() - real) * rate;
  window.requestAnimationFrame = (draw) => realFrame(() => draw(performance.now()));
  window.setPace = (pace) => {
    [shown, real, rate] = [performance.now(), realNow(), pace];
  };
}

/** Runs in the page: stops the clock when water is out among bubbles, or at last when anything is wet. */
function stopWhenLively(after) {
  window.lively = false;
  addEventListener("bubble-frame", function look({ detail: { view } }) {
    const splashes = view.water.filter(({ age }) => age > 0.15 && age < 0.6).length;
    const me = view.players.find(({ seat }) => seat === view.me);
    const lively = view.tick > after && splashes > 1 && view.bubbles.length > 2;
    if (!lively && !(splashes > 0 && (view.tick > 3 * after || me.state !== "free"))) return;
    removeEventListener("bubble-frame", look);
    window.setPace(0);
    window.lively = true;
  });
}

export const pace = (tab, rate) => tab.evaluate((rate) => window.setPace(rate), rate);

/** Hurries a practice match to a moment that is worth a picture, and stops it there. */
export async function playUntilLively(tab) {
  await pace(tab, HURRY);
  await tab.evaluate(stopWhenLively, LIVELY_AFTER_TICKS);
  await holds(tab, () => window.lively, undefined, SLOW_MS);
}

/** Runs in the page. */
export const arrivalsAreOver = () =>
  document.getAnimations().every(({ effect }) => {
    const { endTime, progress } = effect.getComputedTiming();
    return endTime === Infinity || progress === null;
  });
