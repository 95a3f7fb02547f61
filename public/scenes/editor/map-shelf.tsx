// The player's own maps, to look through and choose from.

import type { ComponentChildren, ComponentProps } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { loadPracticeWasm } from "../../app/index.ts";
import type { MapGlance, MapSheet } from "../../gen/types.js";
import { readMap } from "../../gen/wasm/bubble_page.js";
import type { StoredMap } from "../../storage/database.ts";
import { MOST_MAPS } from "../../storage/map-shelf.ts";
import type { ShelfTrouble } from "../../store/index.ts";
import { mapName } from "../../strings/index.ts";
import { Field, Heading, useDownload } from "../../ui/index.ts";
import { KeptNote } from "../sharing/kept.tsx";
import { dateText, Shelf, Thing, useSeen } from "../sharing/shelf.tsx";
import { report } from "./map-text.ts";
import { t } from "./strings.ts";

export type ShelvedMap = StoredMap & { sheet: MapSheet; playable: boolean };

/** Fewer than this are found by eye. */
const WORTH_SEARCHING = 9;
/** So many are put on the shelf at first, and as many again whenever the last comes into view. */
const AT_A_TIME = 36;

const plain = (text: string) => text.normalize("NFKC").toLowerCase().trim();

type Reading = { sheet: MapSheet | null; playable: boolean };

function glancedReading(text: string): Reading {
  const { sheet }: MapGlance = JSON.parse(readMap(text));
  return { sheet, playable: true };
}

function checkedReading(text: string): Reading {
  const { sheet, faults } = report(text);
  return { sheet, playable: faults.length === 0 };
}

function namesIn(text: string) {
  const { sheet } = glancedReading(text);
  return sheet ? plain(`${sheet.name}\n${sheet.englishName ?? ""}`) : "";
}

function cached<T>(cache: Map<string, T>, text: string, read: (text: string) => T) {
  const value = cache.get(text) ?? read(text);
  cache.set(text, value);
  return value;
}

export function MapShelf({
  maps,
  count,
  trouble,
  whenEmpty,
  first = [],
  show,
}: {
  maps: StoredMap[];
  /** Null until the shelf has been read. */
  count: number | null;
  trouble: ShelfTrouble | null;
  whenEmpty: string;
  /** Things that stand before the maps. */
  first?: ComponentChildren[];
  show: (map: ShelvedMap) => ComponentChildren;
}) {
  const section = useRef<HTMLElement>(null);
  const [sought, setSought] = useState("");
  const [most, setMost] = useState(AT_A_TIME);
  // The maps show at once, and are marked as unfinished when the checks have loaded.
  const hasMaps = maps.length > 0;
  const { value: canCheck } = useDownload(
    async () => hasMaps && loadPracticeWasm().then(() => true),
    [hasMaps],
  );
  const readings = useMemo(() => new Map<string, Reading>(), [canCheck]);
  const names = useMemo(() => new Map<string, string>(), []);
  const word = plain(sought);
  const found = word ? maps.filter(({ text }) => cached(names, text, namesIn).includes(word)) : maps;
  const shown = found.slice(0, most).flatMap((map) => {
    const { sheet, playable } = cached(readings, map.text, canCheck ? checkedReading : glancedReading);
    return sheet ? [{ ...map, sheet, playable }] : [];
  });
  const seek = (typed: string) => {
    section.current?.querySelector(".shelf")?.scrollTo(0, 0);
    setSought(typed);
    setMost(AT_A_TIME);
  };
  return (
    <section ref={section} class="map-shelf column">
      <div class="shelf-bar row">
        <Heading as="h3" class="heading" icy text={t("shelf.maps")} />
        <span class="tag">{`${count ?? 0} / ${MOST_MAPS}`}</span>
        {(maps.length >= WORTH_SEARCHING || sought) && (
          <Field
            type="search"
            label={t("maps.search")}
            placeholder={t("maps.search")}
            onInput={({ currentTarget }) => seek(currentTarget.value)}
          />
        )}
      </div>
      <Shelf
        label={t("shelf.maps")}
        trouble={trouble}
        note={maps.length > 0 && <KeptNote />}
        whenEmpty={count === null ? null : sought ? t("maps.not-found") : whenEmpty}
        onEnd={most < found.length ? () => setMost(most + AT_A_TIME) : undefined}
      >
        {[...first, ...shown.map(show)]}
      </Shelf>
    </section>
  );
}

type Shown = Omit<ComponentProps<typeof Thing>, "sight" | "name" | "picture" | "note">;

/** @param changed none for a map that the shelf could not take */
export function MapThing({
  sheet,
  changed,
  playable = true,
  ...thing
}: Shown & { sheet: MapSheet; changed?: number; playable?: boolean }) {
  const unsaved = changed === undefined;
  const mark = unsaved ? "draft.unsaved" : "maps.unfinished";
  return (
    <Thing
      sight={useSeen()}
      name={mapName(sheet) || t("editor.untitled")}
      picture={sheet}
      marks={
        (unsaved || !playable) && <span class={`thing-mark tag ${unsaved ? "red" : ""}`}>{t(mark)}</span>
      }
      note={unsaved ? "" : dateText(changed)}
      {...thing}
    />
  );
}
