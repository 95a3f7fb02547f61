// One map that is being drawn, and getting each change of it onto the shelf.

import type { MapFile } from "../../gen/types.js";
import { unsignedMap } from "../../gen/wasm/bubble_page.js";
import { newId, type StoredMap, troubleOf } from "../../storage/database.ts";
import { findMap, listMaps, oldDrafts, writeMap } from "../../storage/map-shelf.ts";
import { readStored, writeStored } from "../../storage/web.ts";
import { reactive, type ShelfTrouble, user } from "../../store/index.ts";
import { fileOf, report, textOf } from "./map-text.ts";

/** What this tab has in the editor, for after a reload. */
const BOOKMARK_KEY = "bubble-bay.bench";

export class Draft {
  id;
  file;
  /** A `loose` one is not on the shelf as it stands here, and has no change that the shelf lacks. */
  state: "loose" | "saving" | "saved" | "unsaved" = "loose";
  /** Why the last write failed. */
  trouble: ShelfTrouble | null = null;
  /** Another tab changed the map first, and this has become a second one. */
  forked = false;
  /** Its text on the shelf, as this tab last knew it. */
  stored;
  #queue = Promise.resolve();

  constructor(file: MapFile, id = newId(), stored: string | null = null) {
    this.file = file;
    this.id = id;
    this.stored = stored;
    reactive(this);
  }

  /** None if this version of the game cannot read it. */
  static kept({ id, text }: StoredMap) {
    const { file } = report(text);
    return file && Object.assign(new Draft(file, id, text), { state: "saved" as const });
  }

  /** A map from a file, a link or the plaza. It is the shelf's, if that has its text or the text that the player signed. */
  static async arrived(file: MapFile) {
    const text = textOf(file);
    // With the headings that it had left out, a file may be over the limit.
    fileOf(text);
    const texts = [text, file.maker === user.settings.name && textOf({ ...file, maker: "" })];
    const same = (await listMaps().catch(() => [])).find((map) => texts.includes(map.text));
    return (same && Draft.kept(same)) ?? new Draft(file);
  }

  get isAtRisk() {
    return this.state === "saving" || this.state === "unsaved";
  }

  save(file = this.file) {
    this.file = file;
    this.state = "saving";
    this.#queue = this.#queue.then(() => this.#write());
    return this;
  }

  /** Puts a loose map on the shelf, or becomes the one there that differs from it in no more than its maker. */
  async keep() {
    const unsigned = unsignedMap(textOf(this.file));
    const same = (await listMaps().catch(() => [])).find(({ text }) => unsignedMap(text) === unsigned);
    if (this.state !== "loose") return;
    if (same) [this.id, this.stored] = [same.id, same.text];
    // A maker's name on the shelf stays.
    this.save({ ...this.file, maker: (same && report(same.text).file?.maker) || this.file.maker });
  }

  /** After any change to the shelf: there may be room now, or this map may have been deleted or changed elsewhere. */
  recheck() {
    if (this.state === "unsaved") this.save();
    if (this.isAtRisk || this.stored === null) return;
    this.#queue = this.#queue.then(async () => {
      const kept = await findMap(this.id).catch(() => undefined);
      if (this.isAtRisk) return;
      this.state = kept?.text === this.stored ? "saved" : "loose";
    });
  }

  bookmark() {
    const { id, stored, isAtRisk } = this;
    writeStored("sessionStorage", BOOKMARK_KEY, { id, stored, text: textOf(this.file), isAtRisk });
  }

  async #write() {
    // An earlier write has already taken this change along.
    if (this.state !== "saving") return;
    const { file } = this;
    const text = textOf(file);
    try {
      const id = await writeMap(this.id, text, this.stored);
      this.forked ||= id !== this.id;
      [this.id, this.stored, this.trouble] = [id, text, null];
    } catch (error) {
      this.trouble = troubleOf(error);
    }
    if (file === this.file) this.state = this.trouble ? "unsaved" : "saved";
  }
}

/** What this tab had in the editor, or else the latest map; then any old drafts that the shelf could not take. */
export async function resumeDrafts() {
  const maps = await listMaps().catch(() => []);
  const unmoved = oldDrafts().flatMap((text) => report(text).file ?? []);
  const latest = bookmarked(maps) ?? (maps[0] && Draft.kept(maps[0]));
  return [...(latest ? [latest] : []), ...unmoved.map((file) => new Draft(file).save())];
}

function bookmarked(maps: StoredMap[]) {
  const { id, stored, text, isAtRisk } = readStored("sessionStorage", BOOKMARK_KEY);
  const file = typeof text === "string" ? report(text).file : null;
  if (!file || typeof id !== "string") return null;
  if (isAtRisk) return new Draft(file, id, typeof stored === "string" ? stored : null).save();
  const kept = maps.find((map) => map.id === id);
  return kept ? Draft.kept(kept) : new Draft(file);
}
