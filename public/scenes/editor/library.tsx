// The editor's way to open a map: the shelf, with the buttons to tidy it, and every other way that a map gets into the editor.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { inheritLineage } from "../../app/publish/index.ts";
import { COLUMNS, ROWS } from "../../board/grid.ts";
import { shippedMaps } from "../../gen/catalogue.ts";
import type { MapFile, MapSheet } from "../../gen/types.js";
import { surpriseMap } from "../../gen/wasm/bubble_page.js";
import { newId, type StoredMap } from "../../storage/database.ts";
import { listMaps, removeMap, restoreMap, writeMap } from "../../storage/map-shelf.ts";
import type { Handover } from "../../store/index.ts";
import { mapName } from "../../strings/index.ts";
import { Button, currentLayout, Dialog, Fitted, Heading, Thumbnail } from "../../ui/index.ts";
import { useAttempt } from "../sharing/files.tsx";
import { Refused } from "../sharing/refused.tsx";
import { useDeleted } from "../sharing/shelf.tsx";
import { useShelf } from "../sharing/use-shelf.ts";
import { BackupButton } from "../storage/index.tsx";
import { Draft } from "./draft.ts";
import { Imports, withMap } from "./imports.tsx";
import { MapShelf, MapThing, type ShelvedMap } from "./map-shelf.tsx";
import { fileOf, NAME_CHARS, renamed, shippedFile, textOf } from "./map-text.ts";
import { saveMap } from "./share.tsx";
import { withGoal } from "./stage/sheet.ts";
import type { EditorState } from "./state.ts";
import { t } from "./strings.ts";
import { FLOOR, SPAWN } from "./tiles.ts";

/** Enter or leaving the field keeps the name, and Esc the old one. */
function Renaming({ name, onDone }: { name: string; onDone: (name: string | null) => void }) {
  const field = useRef<HTMLInputElement>(null);
  const done = useRef(false);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  const finish = (keep: boolean) => {
    const typed = field.current?.value.trim();
    if (!done.current) onDone(keep && typed && typed !== name ? typed : null);
    done.current = true;
  };
  const followKey = (event: KeyboardEvent) => {
    if (event.isComposing || !["Enter", "Escape"].includes(event.key)) return;
    // Esc would close the dialog as well.
    event.preventDefault();
    finish(event.key === "Enter");
    field.current?.closest("li")?.querySelector("button")?.focus({ preventScroll: true });
  };
  return (
    <input
      ref={field}
      class="field"
      aria-label={t("maps.new-name")}
      maxlength={NAME_CHARS}
      autocomplete="off"
      enterkeyhint="done"
      defaultValue={name}
      onKeyDown={followKey}
      onBlur={() => finish(true)}
    />
  );
}

function copyOf(file: MapFile) {
  const room = NAME_CHARS - t("maps.copy-of", { name: "" }).length;
  return renamed(file, t("maps.copy-of", { name: [...mapName(file.sheet)].slice(0, room).join("") }));
}

const SURPRISES = 2 ** 32;
/** All the cards are drawn at once, so no larger than they show. */
const CARD_PX = { wide: 150, phone: 80 };

const unnamedFile = (sheet: MapSheet): MapFile =>
  renamed({ sheet, maker: "", idea: ["", ""], classic: [], stage: null }, "");

function Starts({ theme, onStart }: Pick<MapSheet, "theme"> & { onStart: (file: MapFile) => void }) {
  const rows = Array(ROWS).fill(FLOOR.repeat(COLUMNS));
  const blank = { name: t("open.blank"), englishName: null, theme, rows };
  const corners = SPAWN + FLOOR.repeat(COLUMNS - 2) + SPAWN;
  const blankStage = { ...blank, name: t("open.blank-stage"), rows: [corners, ...rows.slice(2), corners] };
  const [surprise] = useState((): MapSheet => JSON.parse(surpriseMap(Math.random() * SURPRISES)));
  const cards = [
    { sheet: blank, file: () => unnamedFile(blank) },
    { sheet: blankStage, file: () => withGoal(unnamedFile(blankStage), "pop") },
    { sheet: { ...surprise, name: t("map.surprise"), englishName: null }, file: () => unnamedFile(surprise) },
    ...shippedMaps.map(({ id, sheet }) => ({ sheet, file: () => shippedFile(id) })),
  ].map(({ sheet, file }) => (
    <button type="button" class="map-card" onClick={() => onStart(file())}>
      <Thumbnail sheet={sheet} width={currentLayout() === "wide" ? CARD_PX.wide : CARD_PX.phone} />
      <Fitted text={mapName(sheet)} />
    </button>
  ));
  return (
    <div class="map-starts column scrolls">
      <Heading as="h3" class="heading" icy text={t("open.starts")} />
      <div class="map-cards">{cards}</div>
    </div>
  );
}

export function OpenDialog({ editor, onClose }: { editor: EditorState; onClose: () => void }) {
  const { things, trouble } = useShelf(listMaps);
  const { all, isDeleted, remember } = useDeleted(things, ({ changed }: StoredMap) => changed);
  const [renaming, setRenaming] = useState<string | null>(null);
  const opening = useAttempt();
  const tidying = useAttempt();
  const take = (draft: Draft | null) => {
    if (draft) editor.take(draft);
    onClose();
  };
  const open = (arrival: Handover) =>
    opening.attempt(() => withMap(arrival, async (file) => take(await Draft.arrived(file))));

  const show = ({ sheet, playable, ...map }: ShelvedMap) => {
    const isOpen = map.id === editor.draft.id && editor.draft.state === "saved";
    const rename = (name: string | null) => {
      setRenaming(null);
      if (name && isOpen) editor.rename(name);
      else if (name)
        void tidying.attempt(() => writeMap(map.id, textOf(renamed(fileOf(map.text), name)), map.text));
    };
    const copy = () => {
      const id = newId();
      inheritLineage(map.id, id);
      return tidying.attempt(() => writeMap(id, textOf(copyOf(fileOf(map.text))), null));
    };
    const remove = () => {
      remember(map);
      void tidying.attempt(async () => remember((await removeMap(map.id)) ?? map));
    };
    return (
      <MapThing
        key={map.id}
        sheet={sheet}
        changed={map.changed}
        playable={playable}
        chosen={isOpen}
        plate={renaming === map.id && <Renaming name={mapName(sheet)} onDone={rename} />}
        onOpen={() =>
          opening.attempt(async () => take(isOpen ? null : (Draft.kept(map) ?? new Draft(fileOf(map.text)))))
        }
        onRestore={isDeleted(map) ? () => tidying.attempt(() => restoreMap(map)) : null}
      >
        <Button round icon="pencil" label={t("maps.rename")} onClick={() => setRenaming(map.id)} />
        <Button round icon="copy" label={t("maps.copy")} onClick={copy} />
        <Button round class="red" icon="trash" label={t("shelf.delete")} onClick={remove} />
      </MapThing>
    );
  };
  const unsaved = editor.unsaved.map((draft) => (
    <MapThing key={draft} sheet={draft.file.sheet} onOpen={() => take(draft)}>
      <Button class="green" icon="download" label={t("risk.save")} onClick={() => saveMap(draft.file)} />
    </MapThing>
  ));

  return (
    <>
      <Dialog class="map-library" title={t("open.title")} onClose={onClose}>
        <Starts theme={editor.sheet.theme} onStart={(file) => take(new Draft(file))} />
        <MapShelf
          maps={all}
          count={things?.length ?? null}
          trouble={trouble}
          whenEmpty={t("maps.none")}
          first={unsaved}
          show={show}
        />
        <Imports onArrival={open}>
          <BackupButton />
        </Imports>
      </Dialog>
      <Refused title={t("refused.map")} refusal={opening.refusal} onClose={opening.forget} />
      <Refused title={t("shelf.failed")} refusal={tidying.refusal} onClose={tidying.forget} />
    </>
  );
}
