// Between rounds: the table, and beside it in turn the best moment and whatever comes next.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Highlight } from "../../store/watch.ts";
import { Heading } from "../../ui/index.ts";
import { HighlightBoard } from "../watch/board.tsx";
import { captionOf } from "../watch/strings.ts";
import { type Place, SmallJoin } from "./join.tsx";
import { Sign, type Title } from "./sign.tsx";
import { t } from "./strings.ts";

/** In a long wait, the moment comes round again after this. */
const BETWEEN_REPLAYS_MS = 20_000;
const LARGE = { largeNames: true };

/** What stands beside the table. */
export function Feature({
  heading,
  note,
  children,
}: {
  heading: string;
  note?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <section class="screen-feature panel column">
      <div class="screen-heading row">
        <Heading as="h2" icy text={heading} />
        {note}
      </div>
      {children}
    </section>
  );
}

function Replay({ highlight, onEnd }: { highlight: Highlight; onEnd: () => void }) {
  return (
    <Feature heading={t("screen.replay")} note={<p class="screen-caption">{captionOf(highlight)}</p>}>
      <div class="screen-replay grow">
        <HighlightBoard highlight={highlight} sound options={LARGE} onEnd={onEnd} />
      </div>
    </Feature>
  );
}

type Props = {
  title: Title;
  place: Place;
  /** Without one, the children take its room too. */
  table: ComponentChildren;
  /** How far a cup has got. */
  stage?: string;
  status: ComponentChildren;
  highlight: Highlight | null;
  /** A `Feature`. */
  children: ComponentChildren;
};

export function Interval({ title, place, table, stage, status, highlight, children }: Props) {
  const [shown, setShown] = useState<Highlight | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setShown(null), BETWEEN_REPLAYS_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class="screen-interval screen-view">
      <Sign title={title}>{stage && <p class="screen-count">{stage}</p>}</Sign>
      {table}
      <div class="screen-next row">
        <div class="screen-countdown well centred grow" role="timer">
          {status}
        </div>
        <SmallJoin place={place} />
      </div>
      {highlight && highlight !== shown ? (
        <Replay highlight={highlight} onEnd={() => setShown(highlight)} />
      ) : (
        children
      )}
    </div>
  );
}

/** Seconds to go, or with none the words alone. */
export const Countdown = ({
  text,
  seconds,
  isPaused,
}: {
  text: string;
  seconds?: number;
  isPaused?: boolean;
}) => (
  <p class="screen-wait" data-paused={isPaused}>
    <span>{text}</span>
    {typeof seconds === "number" && <b class="clock-time">{seconds}</b>}
  </p>
);
