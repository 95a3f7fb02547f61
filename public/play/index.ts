// A match as it is played: keys go to the wasm client, and its view comes back once a frame.
// This folder must not know the rules, nor where keys come from, nor what carries its messages.

export { Driver } from "./driver.ts";
export { HudFeed } from "./hud.ts";
export { judge, judgeFinishedCup, judgeUnfinished } from "./judge.ts";
