// Who plays at which table next.

import { modes } from "../../gen/catalogue.ts";
import type { CupRound } from "../../gen/types.js";
import { Face, Fitted } from "../../ui/index.ts";
import { roundLine, roundName, tableName } from "../cup/words.ts";
import { Crowd } from "./crowd.tsx";
import { usePage } from "./hooks.ts";
import { Feature } from "./interval.tsx";
import type { Person } from "./people.ts";
import { t } from "./strings.ts";
import { Pages } from "./table.tsx";

const PER_PAGE = 4;
const PAGE_MS = 3000;

type Props = { round: CupRound; tables: Person[][]; isWide: boolean };

export function Draw({ round, tables, isWide }: Props) {
  const perPage = isWide ? 2 * PER_PAGE : PER_PAGE;
  const pages = Math.ceil(tables.length / perPage);
  const page = usePage(pages, PAGE_MS);
  const shown = Math.min(tables.length, perPage);
  // Up to two rows of cards, and in the wide form two cards stand side by side.
  const columns = isWide && shown === 2 ? 2 : Math.ceil(shown / 2);
  const isInTeams = modes[round.mode].teams === 2;
  const first = page * perPage;
  const cards = tables.slice(first, first + perPage).map((people, index) => (
    <li key={first + index} class="card">
      <h3>{tableName(first + index + 1)}</h3>
      <ul>
        {people.map(({ id, name, character, colour }) => (
          <li key={id} class="row" style={isInTeams ? { "--team": colour + 1 } : {}}>
            <Face character={character} colour={colour} />
            <Fitted text={name} />
          </li>
        ))}
      </ul>
    </li>
  ));
  return (
    <Feature
      heading={t("screen.draw", { round: roundName(round) })}
      note={<Pages page={page} pages={pages} />}
    >
      <p class="screen-rules">
        <Fitted text={roundLine(round)} names={[]} />
      </p>
      {tables.length === 1 ? (
        <Crowd people={tables[0]} />
      ) : (
        <ol class="screen-draw grow" style={{ "--columns": columns }}>
          {cards}
        </ol>
      )}
    </Feature>
  );
}
