// Between matches: how a series stands, the countdown of a match that starts by itself, and who will miss it.

import { endSeries, holdStart, keepSeries, reopenPodium } from "../../app/index.ts";
import type { RoomView } from "../../gen/types.js";
import { currentScene, isHost, myMember, visit } from "../../store/index.ts";
import { entrantName, t, troubleText } from "../../strings/index.ts";
import { Alert, Button, Icon, shades, useSecondsLeft } from "../../ui/index.ts";
import { HeatLine, PlaylistLine } from "../late.tsx";

/** Those further down are on their seats, and on the podium at the end. */
const MOST_LISTED = 3;

const Countdown = ({ startsAt }: { startsAt: number }) => (
  <>{t("series.starts", { seconds: useSecondsLeft(startsAt) })}</>
);

/** What the main button would otherwise leave unsaid. A guest with no seat has no such button. */
function caution({ cannotStart }: RoomView) {
  if (cannotStart?.code === "over-budget") return troubleText(cannotStart.code);
  const me = myMember();
  return isHost() && me?.seat === null && !me.watch ? t("series.host-sits-out") : null;
}

export function EndSeriesQuestion() {
  if (!visit.askingToEndSeries) return null;
  return (
    <Alert title={t("series.end")} text={troubleText("ends-series")} code="ends-series" onClose={keepSeries}>
      <Button class="gold" label={t("series.keep")} autofocus onClick={keepSeries} />
      <Button class="red" label={t("series.end")} onClick={endSeries} />
    </Alert>
  );
}

function Progress() {
  const { room, startsAt } = visit;
  if (room?.state !== "waiting") return null;
  const { standings, held, settings } = room;
  const warning = caution(room);
  if (!standings && !held && startsAt === null && !warning) return null;
  const leaders = standings?.contenders.filter(({ points }) => points > 0).slice(0, MOST_LISTED) ?? [];
  return (
    <div class="series-line row well">
      <p class="series-standings">
        {warning && <strong role="status">{warning}</strong>}
        {standings && !settings.playlist && (
          <span>{t("series.score", { played: standings.played, wins: settings.options.wins })}</span>
        )}
        {leaders.map(({ entrant, wins, points }) => (
          <span style={shades(entrant.colour)}>
            <bdi translate={false}>{entrantName(entrant)}</bdi>
            <Icon name="star" />
            {points}
            {wins > 0 && !settings.playlist && (
              <>
                <Icon name="trophy" />
                {wins}
              </>
            )}
          </span>
        ))}
      </p>
      {(held || startsAt !== null) && (
        <>
          <p class="series-clock" role="timer">
            {startsAt === null ? t("series.held") : <Countdown startsAt={startsAt} />}
          </p>
          <Button
            round
            class={`small ${held ? "green" : "gold"}`}
            icon={held ? "play" : "pause"}
            label={t(held ? "series.go-on" : "series.hold")}
            onClick={() => holdStart(!held)}
          />
        </>
      )}
      {standings?.over && currentScene() === "room" && (
        <Button round class="small gold" icon="crown" label={t("series.podium")} onClick={reopenPodium} />
      )}
    </div>
  );
}

export function SeriesLine() {
  const { room } = visit;
  if (room?.cup) return <HeatLine />;
  // On its last result, a playlist has no next round.
  const playlist = !(room?.standings?.over && currentScene() === "result") && room?.settings.playlist;
  return (
    <>
      {room?.state === "waiting" && playlist && <PlaylistLine room={room} playlist={playlist} />}
      <Progress />
    </>
  );
}
