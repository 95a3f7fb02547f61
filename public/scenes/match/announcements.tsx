import type { ComponentChildren } from "preact";
import { skipToResult, takeOverBot } from "../../app/index.ts";
import type { RoomView } from "../../gen/types.js";
import { canSkip, type Hud, isOut, type MatchState, myPlayer, visit } from "../../store/index.ts";
import { entrantName, t } from "../../strings/index.ts";
import { Button, Lettering, Sentence } from "../../ui/index.ts";
import { Bench, HeatControls } from "../late.tsx";
import { downfallText, toFirstPlayer } from "../shell/downfall.ts";
import { whyWatching } from "../shell/watching.ts";
import type { Place } from "./clear-place.ts";
import { KeepClear } from "./keep-clear.tsx";

/** The middle of the board, and then ever further from it. */
const SHARES = [0.5, 0.35, 0.65, 0.2, 0.8, 0.05, 0.95];
const PLACES = SHARES.flatMap((down) => SHARES.map((across): Place => [across, down])).sort(
  (a, b) => Math.hypot(a[0] - 0.5, a[1] - 0.5) - Math.hypot(b[0] - 0.5, b[1] - 0.5),
);

export const whyHeld = (room: RoomView | null) =>
  t(room?.cup?.isPaused ? "match.cup-paused" : "match.waiting");

/** Over the board, and only while nobody can move: the hold for absent players, and 3-2-1-GO. */
export function Announcement({ hud, room = visit.room }: { hud: Hud; room?: RoomView | null }) {
  const { waiting, countdown: count } = hud;
  return (
    <div class="announcement cover" role="status">
      {(waiting || count !== null) && (
        <KeepClear places={PLACES}>
          {" "}
          {waiting && (
            <p class="notice">
              <span class="spinner" />
              {whyHeld(room)}
              {visit.room?.cup?.isPaused && <HeatControls />}
            </p>
          )}
          {!waiting && (
            <p class="countdown" key={count} data-count={count}>
              <Lettering text={count ? String(count) : t("match.go")} />
            </p>
          )}
        </KeepClear>
      )}
    </div>
  );
}

function whyOut() {
  return myPlayer()?.state === "dead" && (downfallText() ?? (isOut() && toFirstPlayer(t("match.out"))));
}

/**
 * For whoever has nobody on the board: why not, the way in for a latecomer, and the way to cut the bots short.
 * @param props shown instead to whoever is still playing
 */
export function Spectating({ match, children }: { match: MatchState; children: ComponentChildren }) {
  const skippable = canSkip();
  const mayPlay = visit.room?.canTakeOver === true && match.seat === null;
  const hasBots = match.roster.some(({ bot }) => bot);
  const why = match.seat === null ? `${t("watching.title")} · ${whyWatching()}` : whyOut();
  if (!why && !skippable) return children;
  return (
    <>
      {why && (
        <p class="match-note" role="status">
          <Sentence text={why} names={match.roster.map(entrantName)} />
        </p>
      )}
      {match.seat === null && <Bench match={match} />}
      {mayPlay && (
        <Button
          class="green match-join"
          icon={hasBots ? "bot" : "plus"}
          label={t(hasBots ? "match.take-over" : "match.join")}
          data-main
          onClick={takeOverBot}
        />
      )}
      {skippable && (
        <Button
          class="gold match-skip"
          icon="skip"
          label={t("match.skip")}
          data-main
          onClick={skipToResult}
        />
      )}
    </>
  );
}
