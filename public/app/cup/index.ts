// What a player can ask of a cup. It loads with the cup's page, and must not know how anything looks or is worded.

export { enterCup, followCups, playAs, retryCup, tellCup } from "./controller.ts";
export { returnToTable } from "./seating.ts";
