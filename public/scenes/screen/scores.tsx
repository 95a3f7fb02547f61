// Beside the large board: the clock, and how each player stands.

import type { Watch } from "../../app/watch/index.ts";
import { BitmapIcon } from "../../art/bitmap-icon.tsx";
import { modes } from "../../gen/catalogue.ts";
import type { Entrant } from "../../gen/types.js";
import type { WatchedMatch } from "../../store/watch.ts";
import { entrantName } from "../../strings/index.ts";
import { Face, Fitted, shades } from "../../ui/index.ts";
import { TimeLeft } from "../match/clock.tsx";
import { hasTally, TallyLine } from "../match/tally.tsx";
import { t } from "./strings.ts";

export function Clock({ match: { hud, mode, roster } }: { match: WatchedMatch }) {
  const { remaining, players } = hud;
  const alive = players.filter(({ state }) => state !== "dead").length;
  return (
    <div class="screen-clock well" translate={false}>
      <TimeLeft remaining={remaining} />
      {hasTally(hud) ? (
        <TallyLine hud={hud} mode={mode} roster={roster} />
      ) : (
        <p class="tally">{players.length > 0 ? t("screen.alive", { count: alive }) : t(`mode.${mode}`)}</p>
      )}
    </div>
  );
}

/** Teammates are listed together, and the rest by their points. A row slides to its new place. */
export function Scores({
  watch,
  match: { hud, mode, roster, isOver },
}: {
  watch: Watch;
  match: WatchedMatch;
}) {
  const { cheered } = watch.state;
  const playerOf = ({ seat }: Entrant) => hud.players.find((player) => player.seat === seat);
  const rank = (entrant: Entrant) =>
    modes[mode].teamSize > 1 ? entrant.team : -(playerOf(entrant)?.points ?? 0);
  const listed = [...roster].sort((one, other) => rank(one) - rank(other));
  const rows = roster.map((entrant, index) => {
    const { seat, colour, character } = entrant;
    const player = playerOf(entrant);
    return (
      <li
        key={seat}
        class="row"
        style={{ ...shades(colour), "--moved": listed.indexOf(entrant) - index }}
        data-state={isOver && player?.points !== undefined ? undefined : player?.state}
      >
        <Face colour={colour} character={character} />
        <Fitted text={entrantName(entrant)} />
        {cheered[seat] > 0 && (
          <span class="screen-cheered" key={cheered[seat]}>
            <BitmapIcon art="pieces/heart" alt={t("screen.cheers")} />
            {cheered[seat]}
          </span>
        )}
        {player?.points !== undefined && <b>{player.points}</b>}
      </li>
    );
  });
  return (
    <ul class="screen-scores grow" aria-label={t("match.players")}>
      {rows}
    </ul>
  );
}
