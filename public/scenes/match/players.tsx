import { hasCamera } from "../../app/index.ts";
import { BitmapIcon } from "../../art/bitmap-icon.tsx";
import type { Entrant, Item, SeatConnection } from "../../gen/types.js";
import { type HudPlayer, type MatchState, visit } from "../../store/index.ts";
import { entrantName, t } from "../../strings/index.ts";
import { currentLayout, Face, Fitted, Icon, shades } from "../../ui/index.ts";
import { ItemIcon } from "../shell/legend.tsx";
import { STATS, statLevel } from "../shell/stats.ts";
import { SignalBars } from "./connection.tsx";

/** Under a camera the others share one row, which has room for the names of so many players. */
const MOST_NAMED = 4;

/** The mount, then what is in the bag. */
const carried = ({ mount, bag }: HudPlayer): Item[] => (mount ? [mount, ...bag] : bag);

/** `seat` is mine. `away` and `beside` list members. With `brief`, the others show only their faces. */
type Standing = {
  seat: number | null;
  brief?: boolean;
  players?: HudPlayer[];
  away?: (number | null)[];
  beside?: (number | null)[];
  connections?: SeatConnection[];
  stalled?: boolean;
  emotes?: typeof visit.emotes;
  crowdCheers?: typeof visit.crowdCheers;
};

function Player({ entrant, ...standing }: Standing & { entrant: Entrant }) {
  const player = standing.players?.find(({ seat }) => seat === entrant.seat);
  const mine = entrant.seat === standing.seat;
  const beside = entrant.member !== null && standing.beside?.includes(entrant.member);
  const away = standing.away?.includes(entrant.member);
  const state = away && player?.state !== "dead" ? "away" : (player?.state ?? "free");
  const connection = standing.connections?.find(({ seat }) => seat === entrant.seat);
  const bars = connection && !away && (
    <SignalBars {...connection} stalled={(mine || beside) && standing.stalled} />
  );
  // An upright phone's chips have no room for them beside the name.
  const isNarrow = currentLayout() === "tall" && !mine && !beside;
  const cheer = standing.emotes?.findLast(({ seat }) => seat === entrant.seat);
  // In a final it would be on every card all the time, where a phone has no room for it beside a name.
  const crowd = (mine || beside) && standing.crowdCheers?.find(({ seat }) => seat === entrant.seat);
  const cheering = cheer ? (
    <span class="player-cheer tag gold" key={cheer.member} aria-hidden="true">
      <BitmapIcon art={`pieces/emote-${cheer.emote}`} />
      {(currentLayout() === "wide" || (mine && currentLayout() === "tall")) && (
        <bdi translate={false}>{visit.room?.members.find(({ id }) => id === cheer.member)?.name}</bdi>
      )}
    </span>
  ) : (
    crowd && (
      <span class="player-cheer tag gold" aria-hidden="true">
        <BitmapIcon art="pieces/heart" />+{crowd.count}
      </span>
    )
  );
  const faceOnly = standing.brief && !mine;
  const words = faceOnly ? "unseen" : "";
  return (
    <li
      class={`player ${mine ? "mine" : beside ? "beside" : faceOnly ? "face-only" : ""}`}
      data-seat={entrant.seat}
      data-state={state}
      style={shades(entrant.colour)}
    >
      <Face {...entrant}>{isNarrow && bars}</Face>
      <p class={`player-name row ${words}`}>
        {entrant.bot && <Icon name="bot" />}
        {!isNarrow && bars}
        <Fitted text={entrantName(entrant)} />
        {!faceOnly && cheering}
      </p>
      <p class={`player-state tag ${words}`}>
        {player?.returns === undefined
          ? t(player?.ghost === undefined ? `state.${state}` : "state.ghost")
          : t("state.returning", { seconds: player.returns })}
      </p>
      {player?.points !== undefined && (
        <p
          class="player-points"
          role="img"
          aria-label={t("tally.points", { count: player.points })}
          data-leads={String(player.crowned ?? false)}
        >
          {player.points}
        </p>
      )}
      {player && (currentLayout() === "wide" || mine || beside) && (
        <>
          <p class="player-stats">
            {STATS.map(({ stat, item }) => (
              <span>
                <ItemIcon item={item} alt={t(`stat.${stat}`)} />
                {statLevel(player, stat)}
              </span>
            ))}
          </p>
          <p class="player-bag">
            {carried(player).map((item) => (
              <ItemIcon item={item} alt={t(`item.${item}`)} />
            ))}
          </p>
        </>
      )}
    </li>
  );
}

export function Players({ match: { roster, seat, hud, connections } }: { match: MatchState }) {
  const away = visit.room?.members.flatMap(({ id, away }) => (away ? [id] : []));
  const beside = visit.sofa.map(({ member }) => member);
  const brief = hasCamera() && currentLayout() === "tall" && roster.length > MOST_NAMED;
  return (
    <PlayerList
      roster={roster}
      seat={seat}
      brief={brief}
      beside={beside}
      players={hud.players}
      away={away}
      connections={connections}
      stalled={hud.stalled}
      emotes={visit.emotes}
      crowdCheers={visit.crowdCheers}
    />
  );
}

/** Teammates are listed together. */
export function PlayerList({ roster, ...standing }: Standing & { roster: Entrant[] }) {
  const rows = [...roster]
    .sort((a, b) => a.team - b.team)
    .map((entrant) => <Player key={entrant.seat} entrant={entrant} {...standing} />);
  return (
    <ul class="players" aria-label={t("match.players")}>
      {rows}
    </ul>
  );
}
