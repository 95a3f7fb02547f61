// The map being drawn, its history and the pen. It outlives the scene, so a playtest loses none of them.

import { effect } from "@preact/signals";
import { shippedMaps } from "../../gen/catalogue.ts";
import type { Cell, MapFile, MapSheet } from "../../gen/types.js";
import { followShelves } from "../../storage/database.ts";
import { reactive } from "../../store/index.ts";
import { Draft, resumeDrafts } from "./draft.ts";
import { renamed, shippedFile } from "./map-text.ts";
import type { Pen, Stroke } from "./paint.ts";
import { paint } from "./paint.ts";

const MOST_UNDOS = 200;

export class EditorState {
  pen: Pen = { glyph: "o", kind: "brush", mirror: "off" };
  draft = new Draft({ ...renamed(shippedFile(shippedMaps[0].id), ""), idea: ["", ""] });
  /** Whether the renaming under way has taken an English name with it. */
  droppedEnglish = false;
  /** Once the last map is back in the editor. */
  ready;
  /** Those that left the editor before the shelf had taken them. */
  left: Draft[] = [];
  /** Of this map alone, so that no undo can reach into another. */
  past: MapFile[] = [];
  future: MapFile[] = [];
  #stroke: Stroke | null = null;
  preview: MapFile | null = null;
  /** The name being typed, which is one step to undo however many letters it takes. */
  #typing: string | null = null;

  constructor() {
    this.ready = resumeDrafts().then((drafts) => {
      for (const draft of [this.draft, ...drafts.reverse()]) this.take(draft);
      effect(() => this.draft.bookmark());
    });
    followShelves(() => {
      for (const draft of [this.draft, ...this.unsaved]) draft.recheck();
    });
    window.addEventListener("beforeunload", (event) => {
      if (this.draft.trouble || this.unsaved.length > 0) event.preventDefault();
    });
    reactive(this);
  }

  /** With the stroke under way, if there is one. */
  get file() {
    return this.preview ?? this.draft.file;
  }

  get sheet() {
    return this.file.sheet;
  }

  /** Other maps, which the shelf could not take, and which last only as long as the page. */
  get unsaved() {
    return this.left.filter(({ trouble }) => trouble);
  }

  get canUndo() {
    return this.past.length > 0;
  }

  get canRedo() {
    return this.future.length > 0;
  }

  choose(changes: Partial<Pen>) {
    this.pen = { ...this.pen, ...changes };
  }

  /** @param glyph in place of the pen's */
  press(cell: Cell, glyph: string = this.pen.glyph) {
    this.#stroke = { ...this.pen, glyph, path: [] };
    this.drag(cell);
  }

  drag(cell: Cell) {
    const stroke = this.#stroke;
    if (!stroke || String(stroke.path.at(-1)) === String(cell)) return;
    stroke.path.push(cell);
    this.preview = {
      ...this.draft.file,
      sheet: { ...this.sheet, rows: paint(this.draft.file.sheet.rows, stroke) },
    };
  }

  release() {
    const { rows } = this.sheet;
    this.cancel();
    this.change({ rows });
  }

  cancel() {
    this.#stroke = null;
    this.preview = null;
  }

  change(changes: Partial<MapSheet>) {
    const file = { ...this.draft.file, sheet: { ...this.draft.file.sheet, ...changes } };
    if (JSON.stringify(file) === JSON.stringify(this.draft.file)) return;
    this.#remember();
    this.#show(file);
  }

  type(field: string, changes: Partial<MapFile>) {
    if (this.#typing !== field) this.#remember();
    this.#show({ ...this.draft.file, ...changes });
    this.#typing = field;
  }

  /** Where the English name is out of sight. */
  rename(name: string) {
    const dropped = this.droppedEnglish || Boolean(this.sheet.englishName);
    this.type("name", renamed(this.draft.file, name));
    this.droppedEnglish = dropped;
  }

  /** A map from outside the shelf. Its first change makes it a new map there. */
  open(file: MapFile) {
    this.take(new Draft(file));
  }

  take(draft: Draft) {
    this.left = [this.draft, ...this.left].filter((one) => one !== draft && one.isAtRisk);
    this.draft = draft;
    [this.past, this.future, this.#typing, this.droppedEnglish] = [[], [], null, false];
    this.cancel();
  }

  undo() {
    this.#travel("past", "future");
  }

  redo() {
    this.#travel("future", "past");
  }

  #travel(from: "past" | "future", to: "past" | "future") {
    const file = this[from].at(-1);
    if (!file) return;
    this[from] = this[from].slice(0, -1);
    this[to] = [...this[to], this.draft.file];
    this.#show(file);
  }

  #remember() {
    this.past = [...this.past, this.draft.file].slice(-MOST_UNDOS);
    this.future = [];
  }

  #show(file: MapFile) {
    this.#typing = null;
    this.droppedEnglish = false;
    this.draft.save(file);
    this.cancel();
  }
}
