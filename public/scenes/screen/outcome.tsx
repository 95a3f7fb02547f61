// Who has won, over their board.

import type { Watch } from "../../app/watch/index.ts";
import { modes } from "../../gen/catalogue.ts";
import { Celebration } from "../../scenery/celebration.tsx";
import type { JudgedMatch } from "../../store/index.ts";
import { entrantName, listOf } from "../../strings/index.ts";
import { headline } from "../result/words.ts";
import { t } from "./strings.ts";

const MOST_SHARING = 3;

/** A heat has no overtime, so a few often share its lead, and the hall should see who. */
function celebrated(result: JudgedMatch) {
  const { mode, decision, roster, scores, winners } = result;
  const most = Math.max(...scores.map(({ points }) => points));
  const leaders = roster.filter((_, index) => scores[index].points === most);
  const isShared =
    decision?.reason === "tied" && modes[mode].teamSize === 1 && leaders.length <= MOST_SHARING;
  if (!isShared || most === 0) return { title: headline(result), winners };
  return { title: t("screen.shared-lead"), winners: leaders, names: listOf(leaders.map(entrantName)) };
}

export function Outcome({ watch, isLarge }: { watch: Watch; isLarge: boolean }) {
  const { result } = watch.state;
  if (!result) return null;
  const { title, winners, names = "" } = celebrated(result);
  return (
    <div class="screen-outcome cover centred" role={isLarge ? "status" : undefined}>
      {isLarge ? (
        <Celebration outcome={winners.length > 0 ? "win" : "draw"} title={title} winners={winners} />
      ) : (
        <bdi>{`${title} ${names}`}</bdi>
      )}
    </div>
  );
}
