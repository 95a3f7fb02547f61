// Tonight's table, the month's, and the champions of the months that are over.

import { useState } from "preact/hooks";
import { saveFile } from "../../app/index.ts";
import type { ClubTable as Table } from "../../gen/types.js";
import { t as common } from "../../strings/index.ts";
import { Button, Choice, Fitted, Icon } from "../../ui/index.ts";
import { csvOf } from "./csv.ts";
import { Empty, type PageProps, periodName } from "./parts.tsx";
import { t } from "./strings.ts";
import { ClubTable, Leaders, nameOf, Portrait, placedOf } from "./table.tsx";

const PERIODS = ["tonight", "month", "champions"] as const;
const TALLIES = ["points", "played", "wins", "honour"] as const;

function save(clubName: string, { period, rows }: Table) {
  const headings = (["place", "name", ...TALLIES] as const).map((column) => t(`column.${column}`));
  const cells = rows.map((row) => [row.place, nameOf(row), ...TALLIES.map((column) => row.tally[column])]);
  return saveFile(new Blob([csvOf(headings, cells)], { type: "text/csv" }), `${clubName} ${period}.csv`);
}

const Champions = ({ months }: { months: Table[] }) => (
  <ul class="club-champions">
    {months.flatMap(({ period, rows }) =>
      rows.map((row) => (
        <li key={`${period} ${row.person}`}>
          <span class="tag gold">
            <Icon name="crown" />
            {periodName(period)}
          </span>
          <Portrait {...placedOf(row)} />
          <Fitted text={nameOf(row)} />
          <span class="hint">{t("points", { count: row.tally.points })}</span>
        </li>
      )),
    )}
  </ul>
);

export function Tables({ view, onPick }: PageProps) {
  const isMonthNewer = !view.isTonight && view.month.rows.length > 0;
  const [period, setPeriod] = useState<(typeof PERIODS)[number]>(isMonthNewer ? "month" : "tonight");
  const isPast = !view.isTonight && view.tonight.rows.length > 0;
  const title = (one: typeof period) => t(one === "tonight" && isPast ? "last-time" : one);
  const table = period === "champions" ? null : view[period];
  const isEmpty = (table?.rows ?? view.champions).length === 0;
  const mine = table?.rows.find(({ person }) => person === view.me);
  const foot = (
    <div class="club-foot row">
      <p class="hint grow">
        {common("series.points")}
        <br />
        {table?.rows.some(({ tally }) => tally.honour > 0) && t("scoring.honour")}
      </p>
      {!isEmpty && table && (
        <Button
          class="small dark"
          icon="download"
          label={t("csv")}
          onClick={() => save(view.badge.name, table)}
        />
      )}
    </div>
  );
  return (
    <>
      <Choice label={t("tab.tables")} options={PERIODS} value={period} show={title} onChoose={setPeriod} />
      {isEmpty && <Empty title={t(`empty.${period}`)} hint={t(`empty.${period}-hint`)} />}
      {!isEmpty && !table && <Champions months={view.champions} />}
      {!isEmpty && table && (
        <div class="club-standing">
          <div class="club-beach">
            <p class="club-captions row">
              <span class="tag">{periodName(table.period)}</span>
              {mine && <span class="tag gold">{t("my-place", { place: mine.place })}</span>}
            </p>
            <Leaders rows={table.rows.map(placedOf)} />
          </div>
          <ClubTable rows={table.rows} label={title(period)} me={view.me} onPick={onPick} />
          {foot}
        </div>
      )}
      {(isEmpty || !table) && foot}
    </>
  );
}
