// The standings. They open as they stood before the round, and then everybody moves to their new place.

import { Face, Fitted, Heading } from "../../ui/index.ts";
import { Place } from "../club/table.tsx";
import { SideTotals } from "../cup/sides.tsx";
import { useElapsed, usePage } from "./hooks.ts";
import type { Ranked, Side } from "./people.ts";
import { t } from "./strings.ts";

const BEFORE_MOVING_MS = 1200;
const FIRST_PAGE_MS = 7000;
const PAGE_MS = 3500;
/** The rows of one column: the fewest that there is room for, the most while it is alone, and the most of all. */
const ROWS = { least: 6, alone: 10, most: 16 };

export function Pages({ page, pages }: { page: number; pages: number }) {
  return pages > 1 ? <span class="screen-pages">{`${page + 1} / ${pages}`}</span> : null;
}

/** The old order of those who are there now. Newcomers stand last. */
function asBefore(rows: Ranked[], before: Ranked[]) {
  const places = new Map(before.map((row, index) => [row.id, index]));
  const indexOf = ({ id }: Ranked) => places.get(id) ?? before.length;
  return [...rows].sort((one, other) => indexOf(one) - indexOf(other));
}

type Props = { heading: string; rows: Ranked[]; before: Ranked[]; sides?: Side[] };

export function Table({ heading, rows, before, sides = [] }: Props) {
  const hasMoved = useElapsed(BEFORE_MOVING_MS);
  const columns = rows.length > ROWS.alone ? 2 : 1;
  const most = ROWS.most - Math.ceil(sides.length / 2);
  const perColumn = Math.max(ROWS.least, Math.min(most, Math.ceil(rows.length / columns)));
  const perPage = columns * perColumn;
  const pages = Math.ceil(rows.length / perPage);
  const page = usePage(pages, PAGE_MS, FIRST_PAGE_MS);
  const olds = new Map(before.map((row) => [row.id, row]));
  const oldOrder = asBefore(rows, before);
  const wasRanked = before.some(({ points }) => points > 0);

  // The elements keep the old order, since one that is moved in the document loses its transition.
  const items = oldOrder.map((row, oldIndex) => {
    const slots = [oldIndex, rows.indexOf(row)].map((index) => index - page * perPage);
    const isOnPage = (slot: number) => slot >= 0 && slot < perPage;
    if (!isOnPage(slots[1]) && (page > 0 || !isOnPage(slots[0]))) return null;
    const slot = Math.min(slots[Number(hasMoved)], perPage);
    const column = Math.min(Math.floor(slot / perColumn), columns - 1);
    const old = olds.get(row.id);
    const [gained, climbed] = [row.points - (old?.points ?? 0), old && wasRanked ? old.place - row.place : 0];
    const shown = hasMoved ? row : old;
    // Nobody leads with no points.
    const place = shown && shown.points > 0 ? shown.place : undefined;
    const style = { "--column": column, "--row": slot - column * perColumn };
    return (
      <li
        key={row.id}
        class="screen-row row"
        style={style}
        data-gone={String(slot === perPage)}
        data-place={place}
      >
        {place ? <Place place={place} /> : <span class="club-place" />}
        {wasRanked && <i class="screen-climb" data-way={hasMoved ? Math.sign(climbed) : 0} />}
        <Face character={row.character} colour={row.colour} />
        <Fitted text={row.name} />
        <small>{gained > 0 && `+${gained}`}</small>
        <b>{hasMoved ? row.points : row.points - gained}</b>
      </li>
    );
  });
  return (
    <section class="screen-table frame">
      <div class="panel column">
        <div class="screen-heading row">
          <Heading as="h2" text={heading} />
          <Pages page={page} pages={pages} />
        </div>
        <SideTotals sides={sides} />
        <ol
          class="grow"
          key={page}
          style={{ "--columns": columns, "--rows": perColumn }}
          aria-label={t("screen.table")}
        >
          {items}
        </ol>
      </div>
    </section>
  );
}
