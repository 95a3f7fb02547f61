// The leaderboard of a stage or of a day's challenge, and the line on a result that gives the player's place.
// The server ranks, so this knows nothing of what makes one run better than another.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { today } from "../../app/index.ts";
import type { Trial } from "../../gen/types.js";
import { clubId } from "../../storage/clubs.ts";
import { runOf } from "../../store/boards.ts";
import { page, user } from "../../store/index.ts";
import { Choice, Heading } from "../../ui/index.ts";
import { Rows } from "./rows.tsx";
import { useSight } from "./sight.ts";
import { Standing } from "./standing.tsx";
import { t } from "./strings.ts";

/** What was picked outlasts a replay, and going from one board to another. */
const picked = { club: "", day: 0 };

export function Leaderboard({ trial, children }: { trial: Trial; children?: ComponentChildren }) {
  const [clubKey, setClubKey] = useState(picked.club);
  const club = user.clubs.find(({ code }) => clubId(code) === clubKey) ?? null;
  const sight = useSight(trial, club?.code);
  const players = sight.view?.players;
  return (
    <section class="leaderboard column" aria-label={t("board.title")}>
      <div class="row">
        <Heading as="h3" class="heading" icy text={t("board.title")} />
        <span class="hint grow">{players ? t("board.players", { count: players }) : ""}</span>
        {children}
      </div>
      {user.clubs.length > 0 && (
        <Choice
          label={t("board.who")}
          options={[null, ...user.clubs]}
          value={club}
          show={(each) => (each ? <bdi translate={false}>{each.name}</bdi> : t("board.everybody"))}
          onChoose={(each) => {
            picked.club = each ? clubId(each.code) : "";
            setClubKey(picked.club);
          }}
        />
      )}
      <Rows trial={trial} sight={sight} isOfAClub={club !== null} />
      <Standing trial={trial} sight={sight} mayLeave />
    </section>
  );
}

/** Today's has the way to yesterday's, whose runs can be watched. */
export function DailyBoard({ day }: { day: number }) {
  const [shown, setShown] = useState(day === today() && picked.day === day - 1 ? picked.day : day);
  useLayoutEffect(
    () => () => {
      picked.day = page.activity === "replay" ? shown : 0;
    },
    [shown],
  );
  return (
    <Leaderboard trial={{ kind: "daily", day: shown }}>
      {day === today() && (
        <Choice
          label={t("board.day")}
          options={[day - 1, day]}
          value={shown}
          show={(each) => t(each === day ? "board.today" : "board.yesterday")}
          onChoose={setShown}
        />
      )}
    </Leaderboard>
  );
}

const OwnStanding = ({ trial }: { trial: Trial }) => <Standing trial={trial} sight={useSight(trial)} />;

/** For a result. It is that of the player's best run, and there is none without one. */
export const PlaceLine = ({ trial }: { trial: Trial }) => runOf(trial) && <OwnStanding trial={trial} />;
