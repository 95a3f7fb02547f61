// What only the tunes need. It loads with the first of them.

export { renderTune } from "./render.ts";
export { parseScore } from "./score.ts";
