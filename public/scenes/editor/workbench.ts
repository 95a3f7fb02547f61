// The draft, its history and the pen. It outlives the scene, so a trial match loses none of them.

import { shippedMaps } from "../../app/index.ts";
import type { Cell, MapSheet } from "../../gen/types.js";
import type { Draft } from "./drafts.ts";
import { loadDrafts, storeDraft } from "./drafts.ts";
import type { Pen, Stroke } from "./paint.ts";
import { paint } from "./paint.ts";

const MOST_UNDOS = 200;

/** A shipped map to build on, which leaves its name behind. */
export const unnamed = (sheet: MapSheet): MapSheet => ({ ...sheet, name: "", englishName: null });

export class Workbench {
  pen: Pen = { glyph: "o", tool: "brush", mirror: "off" };
  /** Whether the last thing done was to open a map in place of the player's own. */
  displaced = false;
  onChange = () => {};
  #draft: Draft = loadDrafts().draft ?? { sheet: unnamed(shippedMaps()[0].sheet), edited: false };
  #past: Draft[] = [];
  #future: Draft[] = [];
  #stroke: Stroke | null = null;
  #preview: MapSheet | null = null;
  /** The name being typed, which is one step to undo however many letters it takes. */
  #typing: string | null = null;

  /** With the stroke under way, if there is one. */
  get sheet() {
    return this.#preview ?? this.#draft.sheet;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  choose(changes: Partial<Pen>) {
    this.pen = { ...this.pen, ...changes };
    this.onChange();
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
    this.#preview = { ...this.#draft.sheet, rows: paint(this.#draft.sheet.rows, stroke) };
    this.onChange();
  }

  release() {
    const { rows } = this.sheet;
    this.cancel();
    this.change({ rows });
  }

  cancel() {
    this.#stroke = null;
    this.#preview = null;
    this.onChange();
  }

  change(changes: Partial<MapSheet>) {
    const sheet = { ...this.#draft.sheet, ...changes };
    if (JSON.stringify(sheet) === JSON.stringify(this.#draft.sheet)) return;
    this.#remember();
    this.#show({ sheet, edited: true });
  }

  type(field: "name" | "englishName", text: string) {
    if (this.#typing !== field) this.#remember();
    this.#show({ sheet: { ...this.#draft.sheet, [field]: text }, edited: true });
    this.#typing = field;
  }

  /** Puts another map on the bench. The player's own goes among the earlier drafts. */
  open(sheet: MapSheet) {
    const { edited, sheet: own } = this.#draft;
    this.#remember();
    this.#show({ sheet, edited: false }, edited ? own : undefined);
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  #travel(from: Draft[], to: Draft[]) {
    const draft = from.pop();
    if (!draft) return;
    const left = this.#draft;
    to.push(left);
    // Redoing the opening of a map must keep the player's own, just as opening it did.
    this.#show(draft, from === this.#future && left.edited && !draft.edited ? left.sheet : undefined);
  }

  #remember() {
    this.#past = [...this.#past, this.#draft].slice(-MOST_UNDOS);
    this.#future = [];
  }

  #show(draft: Draft, replaced?: MapSheet) {
    this.#draft = draft;
    this.#typing = null;
    this.displaced = replaced !== undefined;
    storeDraft(draft, replaced);
    this.cancel();
  }
}
