// What the match says: the feed, and one tip or the kill cam's caption. What lies over the board keeps off its players.

import { skipKillCam } from "../../app/index.ts";
import { items, modes } from "../../gen/catalogue.ts";
import type { Item } from "../../gen/types.js";
import {
  type FeedEvent,
  type HudPlayer,
  isGoalEvent,
  type MatchState,
  myPlayer,
  type Source,
  visit,
} from "../../store/index.ts";
import { t } from "../../strings/index.ts";
import { Button, shades } from "../../ui/index.ts";
import { GoalNews } from "../late.tsx";
import { downfallText, ownerName } from "../shell/downfall.ts";
import { WithKeys } from "../shell/keys.tsx";
import { ItemIcon } from "../shell/legend.tsx";
import type { Place } from "./clear-place.ts";
import { ConnectionAdvice } from "./connection.tsx";
import { KeepClear } from "./keep-clear.tsx";

const EDGES = [1, 0, 0.85, 0.15, 0.7, 0.3].flatMap((down) =>
  [0.5, 0, 1].map((across): Place => [across, down]),
);

function FeedLine({ event, roster }: { event: FeedEvent; roster: MatchState["roster"] }) {
  if (isGoalEvent(event)) return <GoalNews event={event} roster={roster} />;
  const { kind, seat } = event;
  const by = "by" in event ? event.by : null;
  const wording = t(
    (kind === "trapped" || kind === "freed") && by === seat ? `event.${kind}-self` : `event.${kind}`,
  );
  const parts = wording.split(/(\{\w+\})/).map((part) => {
    const owner = part === "{by}" ? by : part === "{name}" ? seat : null;
    const colour = roster.find((entrant) => entrant.seat === owner)?.colour ?? 0;
    return owner === null ? (
      part
    ) : (
      <bdi translate={false} style={shades(colour)}>
        {ownerName(roster, owner)}
      </bdi>
    );
  });
  return <li data-kind={kind}>{parts}</li>;
}

function Feed({ lines, roster }: { lines: MatchState["feed"]; roster: MatchState["roster"] }) {
  return (
    <ol class="feed" aria-live="polite">
      {[...lines].reverse().map(({ id, event }) => (
        <FeedLine key={id} event={event} roster={roster} />
      ))}
    </ol>
  );
}

export const needsNeedle = (player: HudPlayer | undefined) =>
  player?.state === "trapped" && player.bag.includes("needle");

/** @param source that of the guest who is trapped, if it is not the first player */
export function EscapeTip({ source }: { source?: Source }) {
  return (
    <KeepClear class="tips" places={EDGES} firm>
      <p class="tip notice urgent" role="alert">
        <ItemIcon item="needle" />
        <WithKeys text={t("tip.escape")} source={source} />
      </p>
    </KeepClear>
  );
}

const isItem = (tip: string): tip is Item => tip in items;

/** The feed and the hints, for a panel that has room for them. */
export function Commentary({ match }: { match: MatchState }) {
  return (
    <div class="commentary">
      <div class="column">
        <ConnectionAdvice match={match} />
        {hintOf(match)}
        <Feed lines={match.feed} roster={match.roster} />
      </div>
    </div>
  );
}

/** Without such a panel the feed is only read out, since the roster shows the same. */
export function SpokenFeed({ match }: { match: MatchState }) {
  return (
    <div class="unseen">
      <Feed lines={match.feed} roster={match.roster} />
    </div>
  );
}

/** What has to be over the board. So do the hints, if the panel is `cramped`. */
export function Tip({ match, cramped }: { match: MatchState; cramped: boolean }) {
  const { hud, killCam } = match;
  if (killCam) {
    return (
      <div class="kill-cam cover" data-playing={String(killCam.playing)}>
        <KeepClear class="tips" places={EDGES} firm>
          <p class="tip notice" role="status">
            <span class="tag red">{t("match.kill-cam")}</span>
            <span>{downfallText()}</span>
            <Button
              class="small gold"
              icon="skip"
              label={t("match.skip-kill-cam")}
              data-main
              onClick={skipKillCam}
            />
          </p>
        </KeepClear>
      </div>
    );
  }
  if (needsNeedle(myPlayer())) return <EscapeTip />;
  const seatOf = (member: number | null) =>
    match.roster.find((entrant) => member !== null && entrant.member === member)?.seat;
  const trapped = visit.sofa.find(({ member }) =>
    needsNeedle(hud.players.find(({ seat }) => seat === seatOf(member))),
  );
  if (trapped) return <EscapeTip source={trapped.source} />;
  const hint = cramped && hintOf(match);
  return hint ? (
    <KeepClear class="tips" places={EDGES}>
      {hint}
    </KeepClear>
  ) : null;
}

function hintOf({ hud, mode, tip: item }: MatchState) {
  const { challenge } = visit;
  const returns = myPlayer()?.returns;
  const { kind } = modes[mode].objective;
  if (hud.countdown !== null && (challenge || (kind !== "last-standing" && !hud.goal))) {
    return (
      <p class="tip notice" role="status">
        <b>{t(challenge ? "lobby.daily" : `objective.${kind}`)}</b>
        {challenge ? t(`quest.${challenge.quest}`, { target: challenge.target }) : t(`aim.${kind}`)}
      </p>
    );
  }
  if (returns !== undefined) return <p class="tip notice">{t("match.returning", { seconds: returns })}</p>;
  if (!item) return null;
  if (!isItem(item)) {
    return (
      <p class="tip notice" role="alert" key={item}>
        <WithKeys text={t(`tip.${item}`)} />
      </p>
    );
  }
  return (
    <p class="tip notice" role="status" key={item}>
      <ItemIcon item={item} />
      <b>{t(`item.${item}`)}</b>
      <WithKeys text={t(`tip.${item}`)} />
    </p>
  );
}
