import { ISLANDS } from "../../gen/adventure.ts";

/** Nothing for a stage that the game does not ship. */
export const stageOf = (id: string | undefined) =>
  ISLANDS.flatMap(({ stages }) => stages).find((stage) => stage.id === id);
