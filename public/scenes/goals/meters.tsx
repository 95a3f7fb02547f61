// How a goal stands, for the tally on the board's rim. The view says which meters there are, and a table how each looks.

import type { ComponentChildren } from "preact";
import { BitmapIcon } from "../../art/bitmap-icon.tsx";
import type { Entrant, GoalKind, Meter } from "../../gen/types.js";
import type { Hud } from "../../store/index.ts";
import { entrantName } from "../../strings/index.ts";
import { FacePicture, numbers } from "../../ui/index.ts";
import { t } from "./strings.ts";
import { goalArt } from "./words.ts";

/** More would not fit a phone's rim, and are given as a figure. */
const MOST_HEARTS = 5;

/** Until the first wave is announced, it is the one that is waited for. */
const inWords = ({ kind, have, of }: Meter) =>
  t(`meter.${kind}`, { have: kind === "waves" ? Math.max(1, have) : have, of });

const hearts = ({ have, of }: Meter) => (
  <span class="meter-hearts">
    {of > MOST_HEARTS
      ? [<BitmapIcon art="goals/heart" />, have]
      : numbers(of).map((index) => <BitmapIcon art={index < have ? "goals/heart" : "goals/heart-lost"} />)}
  </span>
);

const way = ({ have, of }: Meter) => (
  <>
    <span class="meter-way">
      <span style={{ width: `${(100 * have) / of}%` }} />
    </span>
    <BitmapIcon art="goals/nest" />
  </>
);

/** A meter without a picture of its own has its owner's: the goal's, or a face. */
const LOOKS: Record<Meter["kind"], { art?: string | null; show: (meter: Meter) => ComponentChildren }> = {
  monsters: { art: goalArt("pop"), show: inWords },
  waves: { art: "goal-icons/wave", show: inWords },
  hearts: { show: hearts },
  way: { art: null, show: way },
  pearls: { show: ({ have, of }) => `${have}/${of}` },
  aboard: { show: inWords },
};

function MeterShown({ meter, goal, owner }: { meter: Meter; goal: GoalKind; owner?: Entrant }) {
  const { art = owner ? null : goalArt(goal), show } = LOOKS[meter.kind];
  return (
    <span
      class="meter"
      data-kind={meter.kind}
      role="img"
      aria-label={`${owner ? `${entrantName(owner)} ` : ""}${inWords(meter)}`}
    >
      {art && <BitmapIcon art={art} />}
      {owner && <FacePicture character={owner.character} colour={owner.colour} />}
      {show(meter)}
    </span>
  );
}

export function Meters({
  goal: { kind, meters },
  roster,
}: {
  goal: NonNullable<Hud["goal"]>;
  roster: Entrant[];
}) {
  /** What both sides have is shown under their faces, with the goal's picture between them. */
  const isContested = (meter: Meter) =>
    meters.some((other) => other.kind === meter.kind && other.team !== meter.team);
  return meters.map((meter) => (
    <>
      {meter.team > 0 && <BitmapIcon art={goalArt(kind)} />}
      <MeterShown
        meter={meter}
        goal={kind}
        owner={isContested(meter) ? roster.find(({ team }) => team === meter.team) : undefined}
      />
    </>
  ));
}
