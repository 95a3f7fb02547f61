// The big screen of a room, or of whichever room a club has open.

import { useEffect, useMemo } from "preact/hooks";
import { Watch } from "../../app/watch/index.ts";
import { SEATS } from "../../gen/catalogue.ts";
import type { RoomView } from "../../gen/types.js";
import { colourOf } from "../../store/index.ts";
import { entrantName, roomName, troubleText } from "../../strings/index.ts";
import { useSecondsLeft } from "../../ui/index.ts";
import { Crowd, Welcome } from "./crowd.tsx";
import { Gathering } from "./gathering.tsx";
import { useElapsed, useOwned, useSnapshot } from "./hooks.ts";
import { Countdown, Feature, Interval } from "./interval.tsx";
import { type Place, SmallJoin } from "./join.tsx";
import { Live } from "./live.tsx";
import { Connecting, DeadLink, Reconnecting } from "./message.tsx";
import type { Person, Ranked } from "./people.ts";
import { Podium } from "./podium.tsx";
import { Bay } from "./setting.tsx";
import type { Title } from "./sign.tsx";
import { Stand } from "./stand.tsx";
import { t } from "./strings.ts";
import { Table } from "./table.tsx";

/** A match's winners stay over its board for this long. */
export const RESULT_MS = 3000;
/** A series' podium then makes way for the table, and for whoever has come since. */
const PODIUM_MS = 30_000;

const peopleIn = (room: RoomView): Person[] =>
  room.members
    .filter(({ absent }) => !absent)
    .map(({ id, name, character, seat, team }) => ({
      id,
      name,
      character,
      colour: seat === null ? id % SEATS : colourOf(room, seat, team),
    }));

const seriesTable = ({ standings }: RoomView): Ranked[] | undefined =>
  standings?.contenders.map(({ entrant, place, points }) => ({
    ...entrant,
    id: entrant.member ?? `seat ${entrant.seat}`,
    name: entrantName(entrant),
    place,
    points,
  }));

/** A room that counts no points still counts wins. */
function winsTable(room: RoomView): Ranked[] {
  const winsOf = ({ id }: Person) => room.members.find((member) => member.id === id)?.wins ?? 0;
  const people = peopleIn(room).sort((one, other) => winsOf(other) - winsOf(one));
  const counts = [...new Set(people.map(winsOf))];
  return people.map((one) => ({ ...one, points: winsOf(one), place: counts.indexOf(winsOf(one)) + 1 }));
}

function Waiting({ watch, people }: { watch: Watch | null; people: number }) {
  const startsAt = watch?.state.startsAt ?? null;
  const seconds = useSecondsLeft(startsAt);
  if (watch?.state.room?.held) return <Countdown text={t("screen.paused")} isPaused />;
  if (startsAt !== null) return <Countdown text={t("screen.starts")} seconds={seconds} />;
  return <Countdown text={t(people > 0 ? "screen.host" : "screen.first")} />;
}

type Props = { title: Title; place: Place; watch: Watch | null /** A club's. */; tonight?: Ranked[] };

export function RoomShow({ title, place, watch, tonight }: Props) {
  const { room = null, match = null, result = null } = watch?.state ?? {};
  useEffect(() => {
    watch?.feature(true);
    return () => watch?.feature(false);
  }, [watch]);
  const isResultRead = useElapsed(RESULT_MS, result);
  const isLive = match && (result ? !isResultRead : room?.state === "playing" || match.isOver);
  const people = room ? peopleIn(room) : [];
  const series = room && seriesTable(room);
  const rows = (tonight?.length ? tonight : series) ?? (room ? winsTable(room) : []);
  const before = useSnapshot(rows, room?.state === "playing" && match);
  const isCrowned = Boolean(room?.standings?.over);
  const isPodiumSeen = useElapsed(PODIUM_MS, isCrowned);
  const highlight = useMemo(() => (result && match?.highlight()) ?? null, [result]);

  if (watch && isLive) {
    const isOnBoard = ({ id }: Person) => match.roster.some(({ member }) => member === id);
    return (
      <>
        <Bay still />
        <Live title={title} place={place} heading={t(`mode.${match.mode}`)} boards={[{ watch }]}>
          <Stand watch={watch} people={people.filter((person) => !isOnBoard(person))} />
        </Live>
      </>
    );
  }
  if (series && isCrowned && !isPodiumSeen && watch?.state.startsAt === null) {
    return (
      <Podium title={title} rows={series} headline={t("screen.champion")}>
        <SmallJoin place={place} />
      </Podium>
    );
  }
  const status = <Waiting watch={watch} people={people.length} />;
  const hasPlayed = result !== null || rows.some(({ points }) => points > 0);
  const heading = t(rows === tonight ? "screen.tonight" : rows === series ? "screen.table" : "screen.wins");
  return (
    <>
      <Bay />
      {hasPlayed && people.length > 0 ? (
        <Interval
          title={title}
          place={place}
          table={<Table heading={heading} rows={rows} before={before} />}
          status={status}
          highlight={highlight}
        >
          <Feature heading={t("screen.here")} note={<Welcome people={people} />}>
            <Crowd people={people} />
          </Feature>
        </Interval>
      ) : (
        <Gathering title={title} place={place} people={people}>
          {status}
        </Gathering>
      )}
    </>
  );
}

export const watchLive = (code: string) => new Watch(code, { live: true });

export function RoomScreen({ code }: { code: string }) {
  const watch = useOwned(code, watchLive);
  const { room, ended, trouble } = watch.state;
  if (ended) return <DeadLink why={troubleText(ended)} />;
  if (!room) return <Connecting trouble={trouble} />;
  const owner = room.members.find(({ id }) => id === room.owner);
  return (
    <>
      <RoomShow
        title={{ name: roomName(room.settings.name, owner?.name) }}
        place={{ kind: "room", code }}
        watch={watch}
      />
      <Reconnecting trouble={trouble} />
    </>
  );
}
