import type { MatchState } from "../../store/index.ts";
import { clockTime, t } from "../../strings/index.ts";
import { SignalBars } from "./connection.tsx";

const URGENT_SECONDS = 30;

export const TimeLeft = ({ remaining }: { remaining: number | null }) => (
  <span
    class="clock-time"
    role="timer"
    aria-label={t("match.time")}
    data-urgent={String((remaining ?? Infinity) <= URGENT_SECONDS)}
  >
    {remaining === null ? "-:--" : clockTime(remaining)}
  </span>
);

/** The time left, and my connection. The room grades only players, so a watcher gets the page's own ping. */
export function Clock({ match }: { match: MatchState }) {
  const { hud } = match;
  const connection = match.connections.find(({ seat }) => seat === match.seat);
  const ping = connection?.ping ?? hud.ping;
  return (
    <div class="clock well" translate={false}>
      <TimeLeft remaining={hud.remaining} />
      {ping !== null && (
        <span class="clock-ping" data-quality={connection?.quality}>
          <SignalBars ping={ping} quality={connection?.quality} stalled={hud.stalled} />
          <span aria-hidden="true">{ping}ms</span>
        </span>
      )}
    </div>
  );
}
