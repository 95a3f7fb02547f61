import { isDialogOpen, isTextField } from "../../input/typing.ts";
import { saveMap } from "./dialogs.tsx";
import type { PenKind } from "./paint.ts";
import { MIRRORS } from "./paint.ts";
import type { EditorState } from "./state.ts";
import { TILES } from "./tiles.ts";

const PEN_KEYS: Record<string, PenKind | undefined> = { b: "brush", r: "rectangle", f: "fill" };
const TILE_KEYS = [..."1234567890"];

/** The keys that work wherever the focus is, short of a field or a dialog. */
export function followShortcut(editor: EditorState, event: KeyboardEvent) {
  if (isTextField(event.target) || isDialogOpen() || event.altKey) return;
  const key = event.key.toLowerCase();
  const kind = PEN_KEYS[key];
  if (event.ctrlKey || event.metaKey) {
    if (key === "y" || (key === "z" && event.shiftKey)) editor.redo();
    else if (key === "z") editor.undo();
    else if (key === "s") saveMap(editor.sheet);
    else return;
    event.preventDefault();
  } else if (kind) {
    editor.choose({ kind });
  } else if (key === "m") {
    editor.choose({ mirror: MIRRORS[(MIRRORS.indexOf(editor.pen.mirror) + 1) % MIRRORS.length] });
  } else if (TILE_KEYS.includes(key)) {
    editor.choose({ glyph: TILES[TILE_KEYS.indexOf(key)].glyph });
  }
}
