// In play: one board as large as the screen allows, and in a cup the others small beside it.

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { playTune } from "../../app/screen/sound.ts";
import type { Watch } from "../../app/watch/index.ts";
import { Heading } from "../../ui/index.ts";
import { SideTotals } from "../cup/sides.tsx";
import { Announcement } from "../match/announcements.tsx";
import { WatchedBoard } from "../watch/board.tsx";
import { type Place, SmallJoin } from "./join.tsx";
import { Outcome } from "./outcome.tsx";
import type { Side } from "./people.ts";
import { Clock, Scores } from "./scores.tsx";
import { Sign, type Title } from "./sign.tsx";
import { t } from "./strings.ts";

/** A small board is drawn this seldom, which leaves the frame to the large one. */
const SMALL_FRAME_MS = 100;
/** More small boards than these stand in two columns. */
const ONE_COLUMN = 3;
/** The totals of more sides than these would crowd out the players, and wait for the table. */
const MOST_SIDES = 3;
const LARGE = { largeNames: true };
const SMALL = { nameless: true };

/** A table of a cup has a `caption`. */
export type Shown = { watch: Watch; caption?: string };

/** It is the same element whether large or small, so that a cut keeps its picture. */
function Tile({ watch, caption, slot, isPaused }: Shown & { slot: number | null; isPaused?: boolean }) {
  const { match } = watch.state;
  const isLarge = slot === null;
  return (
    <figure
      class="screen-tile"
      data-size={isLarge ? "large" : "small"}
      style={isLarge ? {} : { "--slot": slot, "--column": slot % 2, "--row": Math.floor(slot / 2) }}
    >
      <WatchedBoard
        watch={watch}
        sound={isLarge}
        options={isLarge ? LARGE : SMALL}
        everyMs={isLarge ? 0 : SMALL_FRAME_MS}
      />
      {isLarge && match && !isPaused && <Announcement hud={match.hud} />}
      {isLarge && isPaused && (
        <Heading as="p" class="screen-paused cover centred" text={t("screen.paused")} />
      )}
      <Outcome watch={watch} isLarge={isLarge} />
      {caption && !isLarge && <figcaption>{caption}</figcaption>}
    </figure>
  );
}

function useMatchTune({ state: { match, result } }: Watch) {
  const tune = match && !result ? (match.hud.boss?.species ?? match.map.theme) : null;
  const isHurried = Boolean(match?.hud.tide || match?.hud.overtime);
  useEffect(() => playTune(tune, isHurried), [tune, isHurried]);
}

type Props = {
  title: Title;
  place: Place;
  /** Such as the round's name. */
  heading: string;
  /** The first is the large one. */
  boards: Shown[];
  sides?: Side[];
  isPaused?: boolean;
  /** Stands where the small boards would. */
  children?: ComponentChildren;
};

export function Live({ title, place, heading, boards, sides = [], isPaused, children }: Props) {
  const [large, ...small] = boards;
  const { watch } = large;
  const { match } = watch.state;
  useMatchTune(watch);
  const tiles = boards.map((board, index) => (
    <Tile key={board.watch.state.code} {...board} slot={index > 0 ? index - 1 : null} isPaused={isPaused} />
  ));
  return (
    <div
      class="screen-live screen-view"
      style={{ "--slots": small.length }}
      data-small={small.length > ONE_COLUMN ? "many" : small.length > 0 ? "few" : "none"}
    >
      <div class="screen-desk column">
        <Sign title={title} />
        <div class="panel column grow">
          <div class="screen-heading row">
            <Heading as="h2" text={heading} />
            {large.caption && (
              <span class="tag gold" key={large.caption}>
                {large.caption}
              </span>
            )}
          </div>
          {match && <Clock match={match} />}
          {match && <Scores key={match} watch={watch} match={match} />}
          {sides.length <= MOST_SIDES && sides.some(({ points }) => points > 0) && (
            <SideTotals sides={sides} />
          )}
        </div>
      </div>
      {tiles}
      <div class="screen-aside column">{children}</div>
      <SmallJoin place={place} />
    </div>
  );
}
