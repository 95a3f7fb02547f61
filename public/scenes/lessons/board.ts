import { useMemo } from "preact/hooks";
import type { Worded } from "../../gen/lessons.ts";
import type { Entrant } from "../../gen/types.js";
import { useFittedBoard } from "../sharing/fitted-board.ts";
import { t } from "./strings.ts";

/** The learner's side is blue, and the rivals take these in turn. */
const RIVAL_COLOURS = [0, 2, 4, 3];

/** A lesson's board, fitted as by `useFittedBoard`, and the cell of its flag. */
export function useLessonBoard({ theme, lesson: { world, goal } }: Worded) {
  const [me] = world.players;
  const roster = useMemo(
    () =>
      world.players.map(({ seat, team, character }): Entrant => {
        const colour = team === me.team ? 1 : RIVAL_COLOURS[(seat - 1) % RIVAL_COLOURS.length];
        return { seat, team, character, colour, name: "", member: null, bot: null };
      }),
    [world],
  );
  const label = ({ seat, team }: Entrant) =>
    t(seat === me.seat ? "lesson.me" : team === me.team ? "lesson.friend" : "lesson.rival");
  return {
    ...useFittedBoard(theme, roster, label, world.board),
    flag: typeof goal === "object" ? goal.reach : undefined,
  };
}
