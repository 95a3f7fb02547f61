// All that only a stage draws. `loadBoardArt` fetches this with the stage's art, and the board reaches it through `late`.

import type { GameEvent, View } from "../gen/types.js";
import { drawingsIn } from "./art.ts";
import type { Frame } from "./frame.ts";
import { drawGoal, goalAnimation } from "./goals.ts";
import { bossMoments, monsterAnimation } from "./monsters/events.ts";
import { drawMonsters, monsterSprites } from "./monsters/index.ts";

export { goalPins } from "./goals.ts";
export { depthBeforeBoss } from "./monsters/boss.ts";
export { portraitOf } from "./monsters/looks.ts";

export function draw(frame: Frame) {
  drawGoal(frame);
  drawMonsters(frame);
}

/** Those to make before they are needed. */
export const sprites = () => [...monsterSprites(), ...drawingsIn("goals")];

/** For an event that only a stage has. */
export const animationOf = (event: GameEvent, frame: Frame) =>
  goalAnimation(event, frame) ?? monsterAnimation(event, frame);

/** `before` is the view of the frame before. */
export const momentsOf = (frame: Frame, events: GameEvent[], before: View) =>
  bossMoments(frame, events, before);
