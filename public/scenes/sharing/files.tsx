// Files that the player picks or drops.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { takeHandover } from "../../app/index.ts";
import { audio } from "../../audio/index.ts";
import { troubleOf } from "../../storage/database.ts";
import { Refusal } from "../../storage/packing.ts";
import { type Handover, page } from "../../store/index.ts";
import { Button, type ButtonProps, useAbortable } from "../../ui/index.ts";
import { t } from "./strings.ts";

/**
 * A button that asks for a file. Other props go to the button. No `accept` narrows the choice, since
 * phones grey out every file of a type they do not know, and chat apps rename them.
 */
export function FileButton({ onFile, ...button }: ButtonProps & { onFile: (file: File) => void }) {
  const input = useRef<HTMLInputElement>(null);
  const take = () => {
    const file = input.current?.files?.[0];
    if (file) onFile(file);
    // Otherwise the same file, once mended, could not be picked again.
    if (input.current) input.current.value = "";
  };
  return (
    <>
      <Button icon="folder" onClick={() => input.current?.click()} {...button} />
      <input ref={input} type="file" hidden onChange={take} />
    </>
  );
}

/** Of those that wait for a drop, only the latest gets it: a dialog, and not the scene behind it. */
const catchers: object[] = [];

/** Takes a file dropped anywhere on the window. */
export function useDrop(onFile: (file: File) => void) {
  const me = useRef({}).current;
  useLayoutEffect(() => {
    catchers.push(me);
    return () => void catchers.splice(catchers.indexOf(me), 1);
  }, []);
  useWindow("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  useWindow("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || catchers.at(-1) !== me) return;
    event.preventDefault();
    onFile(file);
  });
}

/** Takes what the activity was opened with, or is handed later, and any file that is dropped on it. */
export function useArrivals(open: (arrival: Handover) => void) {
  const waiting = page.handover;
  useLayoutEffect(() => {
    const handover = takeHandover();
    if (handover) open(handover);
  }, [waiting]);
  useDrop(open);
}

export function useWindow<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => unknown,
) {
  const latest = useRef(listener);
  latest.current = listener;
  useAbortable((signal) => addEventListener(type, (event) => latest.current(event), { signal }), [type]);
}

/** `attempt` runs something that may be refused, and `refusal` then says why, until `forget`. */
export function useAttempt() {
  const [refusal, setRefusal] = useState<string | null>(null);
  const forget = () => setRefusal(null);
  const attempt = async (work: () => Promise<unknown>) => {
    forget();
    try {
      await work();
    } catch (error) {
      setRefusal(error instanceof Refusal ? error.message : t(`trouble.${troubleOf(error)}`));
      audio.effect("error");
    }
  };
  return { refusal, attempt, forget };
}
