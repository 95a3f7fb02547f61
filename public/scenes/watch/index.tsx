// A room's match for somebody without a seat, with a way to cheer each player. It fills its parent.

import { useMemo, useRef } from "preact/hooks";
import { Watch } from "../../app/watch/index.ts";
import { BitmapIcon } from "../../art/bitmap-icon.tsx";
import { BOARD_ASPECT } from "../../board/index.ts";
import { modes } from "../../gen/catalogue.ts";
import { EMOTES } from "../../store/index.ts";
import type { WatchedMatch } from "../../store/watch.ts";
import { entrantName, troubleText } from "../../strings/index.ts";
import { Face, Fitted, Icon, shades, useAbortable } from "../../ui/index.ts";
import { Briefing } from "../late.tsx";
import { Announcement } from "../match/announcements.tsx";
import { TimeLeft } from "../match/clock.tsx";
import { Tally } from "../match/tally.tsx";
import { headline } from "../result/words.ts";
import { WatchedBoard } from "./board.tsx";
import { Cheers } from "./cheers.tsx";
import { t } from "./strings.ts";

type Props = { watch: Watch; match: WatchedMatch };

/** Teammates are listed together. The faces beside them go to whoever was cheered last. */
function Cheering({ watch, match: { roster, hud, mode } }: Props) {
  const backed = useRef<number | undefined>(undefined);
  const listed = modes[mode].teamSize > 1 ? [...roster].sort((one, other) => one.team - other.team) : roster;
  const players = listed.map((entrant) => {
    const { seat, colour, character } = entrant;
    const player = hud.players.find((player) => player.seat === seat);
    const cheered = watch.state.cheered[seat];
    const cheer = () => {
      backed.current = seat;
      watch.cheer("love", seat);
    };
    return (
      <button
        key={seat}
        type="button"
        class="watcher-player"
        style={shades(colour)}
        data-state={player?.state}
        data-backed={String(backed.current === seat)}
        onClick={cheer}
      >
        <span class="unseen">{t("bench.cheer-for", { name: entrantName(entrant) })}</span>
        <Face seat={seat} colour={colour} character={character} />
        <span class="watcher-name" aria-hidden="true">
          <Fitted text={entrantName(entrant)} />
          {cheered ? (
            <span class="watcher-hearts" key={cheered}>
              <BitmapIcon art="pieces/heart" />
              {cheered}
            </span>
          ) : null}
        </span>
        {player?.points !== undefined && <b>{player.points}</b>}
      </button>
    );
  });
  const faces = EMOTES.map((emote) => (
    <button type="button" aria-label={t(`emote.${emote}`)} onClick={() => watch.cheer(emote, backed.current)}>
      <BitmapIcon art={`pieces/emote-${emote}`} />
    </button>
  ));
  return (
    <>
      <p class="hint">{t("bench.cheer")}</p>
      <div class="watcher-players scrolls">{players}</div>
      <div class="watcher-emotes well" role="group" aria-label={t("emote.list")}>
        {faces}
      </div>
    </>
  );
}

/** Why nothing moves, if nothing does. */
function Status({ watch: { state } }: { watch: Watch }) {
  const { room, match, result, ended, trouble } = state;
  const waitingFor = !room || trouble ? "watch.connecting" : !match && "watch.waiting";
  const text = result ? headline(result) : ended ? troubleText(ended) : waitingFor && t(waitingFor);
  return (
    <div class="watcher-status cover centred" role="status">
      {text && (
        <p class="notice">
          {!result && !ended && <span class="spinner" />}
          <bdi>{text}</bdi>
        </p>
      )}
    </div>
  );
}

export function Watcher({ code, title }: { code: string; title?: string }) {
  const watch = useMemo(() => new Watch(code), [code]);
  useAbortable((signal) => signal.addEventListener("abort", () => watch.close()), [watch]);
  const { match, audience, cheers } = watch.state;
  return (
    <section class="watcher" style={{ "--aspect": BOARD_ASPECT }}>
      <div class="watcher-grid">
        <div class="watcher-bar row">
          <TimeLeft remaining={match?.hud.remaining ?? null} />
          <span class="watcher-title grow">{title && <Fitted text={title} />}</span>
          {audience.watchers > 0 && (
            <span class="tag" role="img" aria-label={t("watch.count", { count: audience.watchers })}>
              <Icon name="eye" />
              {audience.watchers}
            </span>
          )}
        </div>
        <div class="match-stage">
          <WatchedBoard watch={watch} sound />
          {match && <Tally hud={match.hud} mode={match.mode} roster={match.roster} />}
          {match?.hud.goal && (
            <Briefing hud={match.hud} map={match.map} stageText={match.stageText} roster={match.roster} />
          )}
          {match && <Announcement hud={match.hud} room={watch.state.room} />}
          <Status watch={watch} />
        </div>
        <div class="watcher-side column">
          {match && <Cheering key={match} watch={watch} match={match} />}
          <Cheers cheers={cheers} />
        </div>
      </div>
    </section>
  );
}
