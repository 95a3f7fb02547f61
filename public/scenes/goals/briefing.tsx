// What a stage says as it is played: its place, name and goal during the countdown, its rival's greeting, and its lines of the feed.

import { stagePlayed } from "../../app/index.ts";
import { BitmapIcon } from "../../art/bitmap-icon.tsx";
import type { Entrant, MapSheet } from "../../gen/types.js";
import type { GoalEvent, Hud } from "../../store/index.ts";
import { mapName } from "../../strings/index.ts";
import type { Place } from "../match/clear-place.ts";
import { KeepClear } from "../match/keep-clear.tsx";
import { ownerName } from "../shell/downfall.ts";
import { RivalLine } from "./rival.tsx";
import { useStage } from "./stage.ts";
import { t } from "./strings.ts";
import { aimOf } from "./words.ts";

/** The countdown has the middle, and tips prefer the bottom. */
const PLACES = [0, 1, 0.12, 0.88].flatMap((down) => [0.5, 0, 1].map((across): Place => [across, down]));

/** The countdown is too short to read both the goal and the greeting. */
const GREETING_SECONDS = 4;

/** With `givesWay`, a tip lies over the board too, and after the countdown that comes first. */
type Props = { hud: Hud; map: MapSheet; stageText?: string; roster: Entrant[]; givesWay?: boolean };

export function Briefing({ hud, map, stageText, roster, givesWay }: Props) {
  const { goal, countdown, remaining } = hud;
  const which = stagePlayed(map, stageText);
  const stage = useStage(which);
  const isGreeting = stage?.rival && remaining !== null && stage.seconds - remaining < GREETING_SECONDS;
  if (!goal || (givesWay && !countdown) || (countdown === null && !isGreeting)) return null;
  const [title, { name, task, art }] = [mapName(map, which.id), aimOf(goal.kind, stage?.boss)];
  return (
    <KeepClear class="tips" places={PLACES} firm={Boolean(countdown)}>
      <div class="briefing column">
        {countdown !== null && (
          <p class="tip notice" role="status">
            <BitmapIcon class="briefing-picture" art={art} />
            <span>
              <b class="briefing-title">
                {title}
                {!title.includes(name) && <span class="briefing-aim">{` · ${name}`}</span>}
              </b>
              {task}
            </span>
          </p>
        )}
        <RivalLine stage={stage} roster={roster} when="start" />
      </div>
    </KeepClear>
  );
}

export function GoalNews({ event, roster }: { event: GoalEvent; roster: Entrant[] }) {
  const { kind, cell: _, ...figures } = event;
  const name = "seat" in event ? ownerName(roster, event.seat) : "";
  return <li data-kind={kind}>{t(`news.${kind}`, { ...figures, name })}</li>;
}
