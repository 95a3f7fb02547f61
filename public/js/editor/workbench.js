// The draft, its history and the pen. It outlives the scene, so a trial match loses none of them.

/** @import { Cell, MapSheet } from "../../gen/types.js" */
/** @import { Draft } from "./drafts.js" */
/** @import { Pen, Stroke } from "./paint.js" */

import { shippedMaps } from "../state/index.js";
import { loadDrafts, storeDraft } from "./drafts.js";
import { paint } from "./paint.js";

const MOST_UNDOS = 200;

/** A shipped map to build on, which leaves its name behind. @param {MapSheet} sheet @returns {MapSheet} */
export const unnamed = (sheet) => ({ ...sheet, name: "", englishName: null });

export class Workbench {
  /** @type {Pen} */
  pen = { glyph: "o", tool: "brush", mirror: "off" };
  /** Whether the last thing done was to open a map in place of the player's own. */
  displaced = false;
  onChange = () => {};
  /** @type {Draft} */
  #draft = loadDrafts().draft ?? { sheet: unnamed(shippedMaps()[0].sheet), edited: false };
  /** @type {Draft[]} */
  #past = [];
  /** @type {Draft[]} */
  #future = [];
  /** @type {Stroke | null} */
  #stroke = null;
  /** @type {MapSheet | null} */
  #preview = null;
  /** The name being typed, which is one step to undo however many letters it takes. @type {string | null} */
  #typing = null;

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

  /** @param {Partial<Pen>} changes */
  choose(changes) {
    this.pen = { ...this.pen, ...changes };
    this.onChange();
  }

  /** @param {Cell} cell @param {string} [glyph] in place of the pen's */
  press(cell, glyph = this.pen.glyph) {
    this.#stroke = { ...this.pen, glyph, path: [] };
    this.drag(cell);
  }

  /** @param {Cell} cell */
  drag(cell) {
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

  /** @param {Partial<MapSheet>} changes */
  change(changes) {
    const sheet = { ...this.#draft.sheet, ...changes };
    if (JSON.stringify(sheet) === JSON.stringify(this.#draft.sheet)) return;
    this.#remember();
    this.#show({ sheet, edited: true });
  }

  /** @param {"name" | "englishName"} field @param {string} text */
  type(field, text) {
    if (this.#typing !== field) this.#remember();
    this.#show({ sheet: { ...this.#draft.sheet, [field]: text }, edited: true });
    this.#typing = field;
  }

  /** Puts another map on the bench. The player's own goes among the earlier drafts. @param {MapSheet} sheet */
  open(sheet) {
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

  /** @param {Draft[]} from @param {Draft[]} to */
  #travel(from, to) {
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

  /** @param {Draft} draft @param {MapSheet} [replaced] */
  #show(draft, replaced) {
    this.#draft = draft;
    this.#typing = null;
    this.displaced = replaced !== undefined;
    storeDraft(draft, replaced);
    this.cancel();
  }
}
