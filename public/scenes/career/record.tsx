// The totals, in all and by mode and character, and the latest matches with their replays.

import { closeCareer, openReplay } from "../../app/index.ts";
import { characterIds, modeIds } from "../../gen/catalogue.ts";
import type { StoredReplay } from "../../storage/database.ts";
import { listReplays } from "../../storage/replay-shelf.ts";
import type { Played } from "../../store/index.ts";
import { Button } from "../../ui/index.ts";
import { dateText } from "../sharing/shelf.tsx";
import { useShelf } from "../sharing/use-shelf.ts";
import { t } from "./strings.ts";
import { totalsOf } from "./totals.ts";

const COUNTS = ["matches", "wins", "traps", "rescues", "bestStreak"] as const;
/** Besides older ones whose replays are still on the shelf. */
const LATEST = 10;

function Table({ title, groups }: { title: string; groups: [string, Played[]][] }) {
  const rows = groups
    .filter(([, matches]) => matches.length > 0)
    .map(([name, matches]) => {
      const totals = totalsOf(matches);
      return (
        <tr>
          <th scope="row">{name}</th>
          {COUNTS.map((count) => (
            <td>{totals[count]}</td>
          ))}
        </tr>
      );
    });
  return (
    <table class="career-table well">
      <thead>
        <tr>
          {[title, ...COUNTS.map((count) => t(`count.${count}`))].map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>{rows}</tbody>
    </table>
  );
}

function Latest({ matches }: { matches: Played[] }) {
  const replays = useShelf(listReplays).things ?? [];
  const byTime = new Map(replays.map((replay) => [replay.played, replay]));
  const watch = ({ bytes }: StoredReplay) => {
    closeCareer();
    openReplay(new File([bytes], "replay"));
  };
  const rows = [...matches].reverse().flatMap(({ played, mode, character, verdict, daily, cup }, index) => {
    const replay = byTime.get(played);
    if (index >= LATEST && !replay) return [];
    const what = cup
      ? t("career.cup", { entrants: cup.entrants })
      : t(daily ? "lobby.daily" : `mode.${mode}`);
    return (
      <li class="row well">
        <span class={`tag ${verdict === "win" ? "gold" : ""}`}>
          {cup ? t("career.place", { place: cup.place }) : t(`verdict.${verdict}`)}
        </span>
        <span class="grow">{`${what} · ${t(`character.${character}`)}`}</span>
        <span class="hint">{dateText(played)}</span>
        {replay && (
          <Button
            round
            class="small purple"
            icon="film"
            label={t("result.watch")}
            onClick={() => watch(replay)}
          />
        )}
      </li>
    );
  });
  return <ul class="career-latest">{rows}</ul>;
}

export function Record({ matches: rows }: { matches: Played[] }) {
  const matches = rows.filter(({ cup }) => !cup);
  const totals = totalsOf(matches);
  return (
    <>
      <dl class="career-totals">
        {[...COUNTS, "streak" as const].map((count) => (
          <div class="well">
            <dt>{t(`count.${count}`)}</dt>
            <dd>{totals[count]}</dd>
          </div>
        ))}
      </dl>
      {rows.length === 0 ? (
        <p class="dialog-text">{t("career.empty")}</p>
      ) : (
        <>
          <Table
            title={t("room.mode")}
            groups={modeIds.map((id) => [t(`mode.${id}`), matches.filter(({ mode }) => mode === id)])}
          />
          <Table
            title={t("room.character")}
            groups={characterIds.map((id) => [
              t(`character.${id}`),
              matches.filter(({ character }) => character === id),
            ])}
          />
          <Latest matches={rows} />
        </>
      )}
    </>
  );
}
