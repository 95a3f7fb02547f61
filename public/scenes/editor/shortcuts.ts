import type { PenKind } from "./paint.ts";
import { MIRRORS } from "./paint.ts";
import { saveMap } from "./share.tsx";
import type { EditorState } from "./state.ts";

const PEN_KEYS: Record<string, PenKind | undefined> = { b: "brush", r: "rectangle", f: "fill" };
const TILE_KEYS = [..."1234567890"];

/** The keys that work wherever the focus is, short of a field or a dialog. Says whether this was one. */
export function followShortcut(editor: EditorState, event: KeyboardEvent) {
  if (event.altKey) return false;
  const key = event.key.toLowerCase();
  const kind = PEN_KEYS[key];
  // By place, since some layouts have their digits on Shift.
  const tile = TILE_KEYS.findIndex((digit) => key === digit || event.code === `Digit${digit}`);
  if (event.ctrlKey || event.metaKey) {
    if (key === "y" || (key === "z" && event.shiftKey)) editor.redo();
    else if (key === "z") editor.undo();
    else if (key === "s") saveMap(editor.file);
    else return false;
  } else if (kind) {
    editor.choose({ kind });
  } else if (key === "m") {
    editor.choose({ mirror: MIRRORS[(MIRRORS.indexOf(editor.pen.mirror) + 1) % MIRRORS.length] });
  } else if (editor.palette[tile]) {
    editor.pick(editor.palette[tile]);
  } else return false;
  return true;
}
