// A gamepad in the editor. The menus' own controls reach the board and every button; these are the ones besides.

import { useLayoutEffect } from "preact/hooks";
import { HEADINGS } from "../../board/grid.ts";
import type { Cell } from "../../gen/types.js";
import { type ButtonPress, isDirection } from "../../input/press.ts";
import { padShortcuts } from "../../input/receivers.ts";
import { presses } from "../../input/router.ts";
import { isAt, MIDDLE, onBoard } from "./paint.ts";
import type { EditorState } from "./state.ts";

/** The shoulders and the triggers, unless they have been bound. They work wherever the focus is. */
const SHOULDERS: Record<string, ((editor: EditorState) => void) | undefined> = {
  "button-4": (editor) => editor.stepBrush(-1),
  "button-5": (editor) => editor.stepBrush(1),
  "button-6": (editor) => editor.undo(),
  "button-7": (editor) => editor.redo(),
};

function leaveBoard() {
  const find = (selector: string) => document.querySelector<HTMLElement>(`${selector} [aria-pressed="true"]`);
  (find(".editor-brushes") ?? find(".editor-tabs"))?.focus();
}

/** On the board, the button that confirms paints and the west one erases. Either draws for as long as it is held. */
export function usePad(editor: EditorState) {
  useLayoutEffect(() => {
    let held: string | null = null;
    const follow = ({ id, command, control, button, repeat }: ButtonPress) => {
      const shoulder = !command && SHOULDERS[button?.input ?? ""];
      if (shoulder && !repeat) shoulder(editor);
      if (!document.activeElement?.matches(".editor-overlay")) return Boolean(shoulder);
      const here: Cell = editor.cursor ?? MIDDLE;
      if (isDirection(command)) {
        const next = onBoard(here[0] + HEADINGS[command].dx, here[1] + HEADINGS[command].dy);
        // A fresh press at the edge goes on to the buttons beyond it.
        if (isAt(next, here) && !repeat && !held) return false;
        editor.moveTo(next);
      } else if (command === "back") {
        editor.cancel();
        leaveBoard();
      } else if (command === "confirm" || control === "item") {
        held = id;
        editor.press(here, command !== "confirm");
      } else return Boolean(shoulder);
      return true;
    };
    const release = (event: Event) => {
      if ((event as CustomEvent<string>).detail !== held) return;
      held = null;
      editor.release();
    };
    padShortcuts.add(follow);
    presses.addEventListener("release", release);
    return () => {
      padShortcuts.delete(follow);
      presses.removeEventListener("release", release);
    };
  }, [editor]);
}
