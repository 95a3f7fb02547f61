import { isDialogOpen, isTextField } from "../../input/typing.ts";
import { saveMap } from "./dialogs.tsx";
import type { Tool } from "./paint.ts";
import { MIRRORS } from "./paint.ts";
import { TILES } from "./tiles.ts";
import type { Workbench } from "./workbench.ts";

const TOOL_KEYS: Record<string, Tool | undefined> = { b: "brush", r: "rectangle", f: "fill" };
const TILE_KEYS = [..."1234567890"];

/** The keys that work wherever the focus is, short of a field or a dialog. */
export function followShortcut(bench: Workbench, event: KeyboardEvent) {
  if (isTextField(event.target) || isDialogOpen() || event.altKey) return;
  const key = event.key.toLowerCase();
  const tool = TOOL_KEYS[key];
  if (event.ctrlKey || event.metaKey) {
    if (key === "y" || (key === "z" && event.shiftKey)) bench.redo();
    else if (key === "z") bench.undo();
    else if (key === "s") saveMap(bench.sheet);
    else return;
    event.preventDefault();
  } else if (tool) {
    bench.choose({ tool });
  } else if (key === "m") {
    bench.choose({ mirror: MIRRORS[(MIRRORS.indexOf(bench.pen.mirror) + 1) % MIRRORS.length] });
  } else if (TILE_KEYS.includes(key)) {
    bench.choose({ glyph: TILES[TILE_KEYS.indexOf(key)].glyph });
  }
}
