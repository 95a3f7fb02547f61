// What a player can ask of a cup. It loads with the cup's page, and must not know how anything looks or is worded.

// A phone that has chosen to be only a controller tells each heat so, before any screen features it.
import "../controller-mode.ts";

export { enterCup, followCups, playAs, retryCup, tellCup } from "./controller.ts";
export { returnToTable } from "./seating.ts";
