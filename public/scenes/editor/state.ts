// The map being drawn, its history and the pen. It outlives the scene, so a playtest loses none of them.

import { effect } from "@preact/signals";
import { shippedMaps } from "../../gen/catalogue.ts";
import type { Cell, GoalKind, MapFile, MapSheet, StageSheet } from "../../gen/types.js";
import { followShelves } from "../../storage/database.ts";
import { reactive } from "../../store/index.ts";
import { isPiece, paletteOf, type Tab } from "./brushes.tsx";
import { Draft, resumeDrafts } from "./draft.ts";
import { renamed, report, shippedFile, textOf } from "./map-text.ts";
import { isAt, type Pen, paintFile } from "./paint.ts";
import { type Group, place } from "./stage/pieces.ts";
import { hasDropped, withGoal } from "./stage/sheet.ts";

const MOST_UNDOS = 200;

/** What part of the map is in sight. An undo may take that part away, so the getters hold each to what there is. */
type Sight = Group & { tab: Tab; arena: number };

const FIRST_SIGHT: Sight = { tab: "tiles", arena: 0, wave: 0, list: "monsters" };

export class EditorState {
  pen: Omit<Pen, "glyph"> = { kind: "brush", mirror: "off" };
  /** The brush that was last picked in each tab. */
  picked: Partial<Record<Tab, string>> = {};
  sight = FIRST_SIGHT;
  /** The cell that the pointer, the keys or a gamepad is at. */
  cursor: Cell | null = null;
  draft = new Draft({ ...renamed(shippedFile(shippedMaps[0].id), ""), idea: ["", ""] });
  /** What the last change did besides what was asked, or why it was not made. */
  note: "english-dropped" | "goal-dropped" | "classic-painted" | "too-large" | null = null;
  /** Once the last map is back in the editor. */
  ready;
  /** Those that left the editor before the shelf had taken them. */
  left: Draft[] = [];
  /** Of this map alone, so that no undo can reach into another. */
  past: MapFile[] = [];
  future: MapFile[] = [];
  #stroke: { path: Cell[]; result: (path: Cell[]) => MapFile } | null = null;
  preview: MapFile | null = null;
  /** The field being typed in, which is one step to undo however many letters it takes. */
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

  get tabs(): Tab[] {
    return this.file.stage ? ["tiles", "goal", "monsters", "items", "rules"] : ["tiles", "goal"];
  }

  get tab() {
    return this.tabs.includes(this.sight.tab) ? this.sight.tab : "goal";
  }

  /** 0 is the map itself, which is where all but tiles are put. */
  get arena() {
    return this.tab === "tiles" ? Math.min(this.sight.arena, this.file.stage?.arenas.length ?? 0) : 0;
  }

  get group(): Group {
    const waves = (this.tab === "monsters" && this.file.stage?.waves.length) || 0;
    return { wave: Math.min(this.sight.wave, waves), list: this.sight.list };
  }

  get palette(): string[] {
    return paletteOf(this.tab, this.file.stage, { wave: this.group.wave, arena: this.arena });
  }

  /** None in a tab that has no palette. */
  get brush(): string | undefined {
    return this.palette.find((id) => id === this.picked[this.tab]) ?? this.palette.at(1);
  }

  look(changes: Partial<Sight>) {
    this.sight = { ...this.sight, ...changes };
  }

  choose(changes: Partial<EditorState["pen"]>) {
    this.pen = { ...this.pen, ...changes };
  }

  pick(brush: string) {
    this.picked = { ...this.picked, [this.tab]: brush };
  }

  /** To the next or the previous of the palette, and round. */
  stepBrush(step: 1 | -1) {
    const { palette, brush } = this;
    if (brush) this.pick(palette[(palette.indexOf(brush) + step + palette.length) % palette.length]);
  }

  press(cell: Cell, erases = false) {
    const { pen, arena, group } = this;
    const brush = erases ? this.palette.at(0) : this.brush;
    if (!brush) return;
    const result = (path: Cell[]) => {
      const { file } = this.draft;
      if (!isPiece(brush)) return paintFile(file, arena, { ...pen, glyph: brush, path });
      return { ...file, stage: file.stage && place(file.stage, brush, group, path) };
    };
    this.#stroke = { path: [], result };
    this.moveTo(cell);
  }

  /** It draws, if a stroke is under way. */
  moveTo(cell: Cell) {
    if (!this.cursor || !isAt(cell, this.cursor)) this.cursor = cell;
    const stroke = this.#stroke;
    if (!stroke || String(stroke.path.at(-1)) === String(cell)) return;
    stroke.path.push(cell);
    this.preview = stroke.result(stroke.path);
  }

  release() {
    const { file } = this;
    const leavesClassic = file.classic.length < this.draft.file.classic.length;
    this.cancel();
    if (this.change(file) && leavesClassic) this.note = "classic-painted";
  }

  cancel() {
    this.#stroke = null;
    this.preview = null;
  }

  /**
   * Says whether anything changed.
   * @param field changes in a row with the same one are one step to undo
   */
  change(changes: Partial<MapFile>, field: string | null = null) {
    const file = { ...this.draft.file, ...changes };
    if (JSON.stringify(file) === JSON.stringify(this.draft.file)) return false;
    // A file over the limit could never be opened again.
    if (!report(textOf(file)).file) {
      this.note = "too-large";
      return false;
    }
    if (field === null || this.#typing !== field) this.#remember();
    this.#show(file);
    this.#typing = field;
    return true;
  }

  changeSheet(changes: Partial<MapSheet>, field?: string) {
    return this.change({ sheet: { ...this.draft.file.sheet, ...changes } }, field);
  }

  changeStage(changes: Partial<StageSheet>, field?: string) {
    const { stage } = this.draft.file;
    this.change({ stage: stage && { ...stage, ...changes } }, field);
  }

  /** With no goal it is a map again. Goals that are tried in a row are one step, so that looking through them loses nothing. */
  aimAt(goal: GoalKind | null) {
    const before = (this.#typing === "goal" && this.past.at(-1)) || this.draft.file;
    const after = withGoal(before, goal);
    if (this.change(after, "goal") && hasDropped(before, after)) this.note = "goal-dropped";
    this.picked = { ...this.picked, goal: goal === "race" ? "pearl" : undefined };
  }

  /** Where the English name is out of sight. */
  rename(name: string) {
    const dropped = this.note === "english-dropped" || Boolean(this.sheet.englishName);
    if (this.change(renamed(this.draft.file, name), "name") && dropped) this.note = "english-dropped";
  }

  async open(file: MapFile) {
    this.take(await Draft.arrived(file));
  }

  take(draft: Draft) {
    this.left = [this.draft, ...this.left].filter((one) => one !== draft && one.isAtRisk);
    this.draft = draft;
    [this.past, this.future, this.#typing, this.note, this.sight] = [[], [], null, null, FIRST_SIGHT];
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
    this.note = null;
    this.draft.save(file);
    this.cancel();
  }
}
