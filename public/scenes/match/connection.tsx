// How well a player is connected, as the room grades it.

import type { SeatConnection } from "../../gen/types.js";
import { isOut, type MatchState } from "../../store/index.ts";
import { t } from "../../strings/index.ts";

const BARS = ["M2 11V8", "M6 11V4.5", "M10 11V1"];
const LIT = { good: 3, fair: 2, poor: 1, stalled: 0 };

type Props = { ping: number; quality?: SeatConnection["quality"]; stalled?: boolean };

/** With no `quality` the bars are only the sign of a ping. */
export function SignalBars({ ping, quality, stalled }: Props) {
  const shown = stalled ? "stalled" : quality;
  const label = t(shown ? `connection.${shown}` : "match.ping", { ms: ping });
  return (
    <svg class="signal-bars" viewBox="-1.5 -1.5 15 15" role="img" aria-label={label} data-quality={shown}>
      <title>{label}</title>
      <path d={BARS.join("")} opacity="0.25" />
      <path d={BARS.slice(0, shown && LIT[shown]).join("")} />
    </svg>
  );
}

/** Whoever is out has no use for it, and has other things to read there. */
export function ConnectionAdvice({ match }: { match: MatchState }) {
  if (!match.advising || isOut()) return null;
  return (
    <div class="connection-advice">
      <p class="match-note" role="status">
        {t("connection.advice")}
      </p>
    </div>
  );
}
