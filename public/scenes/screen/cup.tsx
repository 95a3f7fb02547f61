// The big screen of a cup: the gathering, each round's draw, heats and table, and the podium.

import { useEffect, useMemo, useRef } from "preact/hooks";
import { CupConnection } from "../../app/cup/connection.ts";
import { sheetOf } from "../../app/index.ts";
import { Heats } from "../../app/screen/heats.ts";
import { loadBoardArt } from "../../board/index.ts";
import { CUP_ENTRANTS } from "../../gen/catalogue.ts";
import type { CupEntrant, CupRound, CupView } from "../../gen/types.js";
import { CupState, colourOfEntrant, hasStandings, inOrderOfPlace } from "../../store/cup.ts";
import { reactive } from "../../store/index.ts";
import type { Highlight } from "../../store/watch.ts";
import { troubleText } from "../../strings/index.ts";
import { useSecondsLeft } from "../../ui/index.ts";
import { placeOfSide } from "../cup/sides.tsx";
import { cupName, roundName, tableName } from "../cup/words.ts";
import { Draw } from "./draw.tsx";
import { Gathering } from "./gathering.tsx";
import { useLingering, useOwned, useSnapshot } from "./hooks.ts";
import { Countdown, Interval } from "./interval.tsx";
import { SmallJoin } from "./join.tsx";
import { Live } from "./live.tsx";
import { Connecting, DeadLink, Reconnecting } from "./message.tsx";
import type { Ranked, Side } from "./people.ts";
import { Podium } from "./podium.tsx";
import { RESULT_MS } from "./room.tsx";
import { Bay, Theatre } from "./setting.tsx";
import { Stand } from "./stand.tsx";
import { t } from "./strings.ts";
import { Table } from "./table.tsx";

const ranked = (entrant: CupEntrant): Ranked => ({ ...entrant, colour: colourOfEntrant(entrant) });

const present = (entrants: CupEntrant[]) => entrants.filter(({ presence }) => presence !== "left");

const sidesOf = ({ sides }: CupView, entrants: CupEntrant[]): Side[] =>
  sides.map((side, number) => ({
    ...side,
    people: present(entrants)
      .filter((entrant) => entrant.side === number)
      .map(ranked),
  }));

/** Each in the colour that they will have at their table. */
function tablesOf({ tables }: CupRound, entrants: CupEntrant[]) {
  const byId = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  return tables.map(({ seats }) =>
    seats.flatMap(([id, colour]) => {
      const entrant = byId.get(id);
      return entrant ? [{ ...entrant, colour }] : [];
    }),
  );
}

function headlineOf(sides: Side[]) {
  const [winner, equal] = sides.filter((side) => placeOfSide(sides, side) === 1);
  if (!winner) return t("screen.champion");
  return equal ? t("screen.sides-tie") : t("screen.side-wins", { name: winner.name });
}

/** Watches a round's heats, and gives the best moment of the round before. */
function useHeats(round: CupRound | null) {
  const heats = useOwned(round?.number ?? null, () => new Heats());
  const last = useRef<{ heats: Heats | null; highlight: Highlight | null }>({ heats, highlight: null });
  if (last.current.heats !== heats)
    last.current = { heats, highlight: last.current.heats?.highlight() ?? null };
  const codes = round?.tables.flatMap(({ room }) => room ?? []) ?? [];
  useEffect(() => heats?.follow(codes), [heats, codes.join()]);
  useEffect(() => {
    // A head start only: a board loads its art itself.
    const sheet = round && sheetOf({ kind: "shipped", id: round.map });
    if (sheet) loadBoardArt(sheet.theme, round.mode).catch(console.warn);
  }, [round?.map]);
  return { heats, highlight: last.current.highlight };
}

function NextRound({ state, round }: { state: CupState; round: CupRound }) {
  const seconds = useSecondsLeft(state.nextAt);
  if (state.resumesAt !== null) return <Countdown text={t("screen.paused")} isPaused />;
  return <Countdown text={t("screen.until", { round: roundName(round) })} seconds={seconds} />;
}

function CupShow({ state, view }: { state: CupState; view: CupView }) {
  const { entrants } = state;
  const played = useLingering(view.phase === "playing" ? view.round : null, RESULT_MS);
  const round = played ?? (view.phase === "over" ? null : view.round);
  const { heats, highlight } = useHeats(round);
  const rows = inOrderOfPlace(entrants).map(ranked);
  const before = useSnapshot(rows, view.phase === "playing" && view.round?.number);
  const sides = sidesOf(view, entrants);
  const purpose = round?.isFinal ? t("screen.scan-cheer") : undefined;
  const frame = { title: { name: cupName(view) }, place: { kind: "cup" as const, code: view.code, purpose } };

  if (played && heats?.state.watches.length) {
    const { tables, isFinal } = played;
    const boards = heats.state.watches.map((watch) => {
      const number = tables.findIndex(({ room }) => room === watch.state.code) + 1;
      return { watch, caption: tables.length > 1 ? tableName(number) : undefined };
    });
    const onlookers = present(entrants).filter(({ finalist }) => !finalist);
    return (
      <>
        {isFinal ? <Theatre /> : <Bay still />}
        <Live
          {...frame}
          heading={roundName(played)}
          boards={boards}
          sides={sides}
          isPaused={state.resumesAt !== null}
        >
          {isFinal && <Stand watch={boards[0].watch} people={onlookers.map(ranked)} />}
        </Live>
      </>
    );
  }
  if (view.phase === "over") {
    if (view.champion === null) return <DeadLink heading={t("screen.over")} why={t("screen.called-off")} />;
    return (
      <Podium title={frame.title} rows={rows} sides={sides} headline={headlineOf(sides)}>
        <SmallJoin place={{ ...frame.place, purpose: t("screen.results") }} />
      </Podium>
    );
  }
  if (!round) {
    const people = present(entrants).map(ranked);
    const missing = CUP_ENTRANTS[0] - people.length;
    const awaited = missing > 0 ? t("screen.more", { count: missing }) : t("screen.organiser");
    return (
      <>
        <Bay />
        <Gathering {...frame} people={people} sides={sides}>
          <Countdown text={people.length > 0 ? awaited : t("screen.first")} />
        </Gathering>
      </>
    );
  }
  const table = hasStandings(entrants) && (
    <Table heading={t("screen.table")} rows={rows} before={before} sides={sides} />
  );
  return (
    <>
      <Bay />
      <Interval
        {...frame}
        table={table}
        stage={`${round.number} / ${view.rounds}`}
        status={<NextRound state={state} round={round} />}
        highlight={highlight}
      >
        <Draw round={round} tables={tablesOf(round, entrants)} isWide={!table} />
      </Interval>
    </>
  );
}

export function CupScreen({ code }: { code: string }) {
  const state = useMemo(() => reactive(new CupState()), []);
  useOwned(code, () => new CupConnection(code, state));
  const { view, ended, link } = state;
  if (ended) return <DeadLink why={troubleText(ended)} />;
  if (!view) return <Connecting trouble={link.trouble} />;
  return (
    <>
      <CupShow state={state} view={view} />
      <Reconnecting trouble={link.trouble} />
    </>
  );
}
