// Practice's level `auto`, which follows the player's results. It picks the bots, and never the rules or the drops.

import { autoLevel, LEVELS, page, STEPS_PER_LEVEL, user, visit, watch } from "../store/index.ts";
import { changeSettings } from "./preferences.ts";
import { currentVisit } from "./visit.ts";

const STEPS = { win: 1, draw: 0, lose: -1 };

export function followResults() {
  /** A player who is out has lost if they leave, and may yet win with their team. So a match can count anew. */
  let counted = { match: visit.match, from: 0 };
  const isAuto = () =>
    visit.practice &&
    !visit.challenge &&
    !visit.playtest &&
    !page.adventure &&
    user.settings.level === "auto";
  watch(
    () => isAuto() && `${visit.result?.verdict} ${visit.match?.ifLeft}`,
    () => {
      const verdict = visit.result?.verdict ?? visit.match?.ifLeft;
      if (!verdict || !isAuto()) return;
      if (counted.match !== visit.match) counted = { match: visit.match, from: user.settings.form };
      const highest = LEVELS.length * STEPS_PER_LEVEL - 1;
      changeSettings({ form: Math.min(Math.max(counted.from + STEPS[verdict], 0), highest) });
      if (visit.result) currentVisit()?.send({ type: "configure", level: autoLevel(user.settings) });
    },
  );
}
