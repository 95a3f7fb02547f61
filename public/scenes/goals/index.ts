// What a room, a match and a result say of a stage: its goal, how that stands, and its rival. It loads late, as one part.
// The rules are not known here: the view brings the meters, and the result brings the reason.

export { Bestiary } from "../bestiary/index.tsx";
export { Briefing, GoalNews } from "./briefing.tsx";
export { StageBadge, StageChooser } from "./chooser.tsx";
export { StageEnding } from "./ending.tsx";
export { StageHelp } from "./help.tsx";
export { Meters } from "./meters.tsx";
