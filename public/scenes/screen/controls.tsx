// Full screen, sound and language. They and the pointer go when the mouse rests.

import { useState } from "preact/hooks";
import { sound } from "../../app/screen/sound.ts";
import { Button, DialogButton, useAbortable } from "../../ui/index.ts";
import { LanguageDialog } from "../shell/language.tsx";
import { useElapsed } from "./hooks.ts";
import { t } from "./strings.ts";

const REST_MS = 4000;

/** An iPhone has no full screen, and a browser may refuse. */
function toggleFullScreen() {
  if (!document.fullscreenEnabled) return;
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(console.warn);
}

function toggleSound() {
  sound.isOn = !sound.isOn;
}

const KEYS: Record<string, (() => void) | undefined> = { KeyF: toggleFullScreen, KeyM: toggleSound };

export function Controls() {
  const [stirred, stir] = useState({});
  const isResting = useElapsed(REST_MS, stirred);
  useAbortable((signal) => {
    for (const type of ["pointermove", "pointerdown", "keydown", "fullscreenchange"])
      document.addEventListener(type, () => stir({}), { signal });
    const onKey = ({ code, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent) =>
      repeat || ctrlKey || metaKey || altKey || KEYS[code]?.();
    const onDoubleClick = ({ target }: MouseEvent) =>
      (target as Element).closest(".button, dialog") || toggleFullScreen();
    document.addEventListener("keydown", onKey, { signal });
    document.addEventListener("dblclick", onDoubleClick, { signal });
  }, []);
  return (
    <nav class="screen-controls row" data-resting={String(isResting)}>
      {document.fullscreenEnabled && (
        <Button
          class="gold"
          icon="expand"
          label={t(document.fullscreenElement ? "screen.window" : "screen.full")}
          onClick={toggleFullScreen}
        />
      )}
      <Button
        class={sound.isOn ? "green" : "dark"}
        icon={sound.isOn ? "note" : "muted"}
        label={t(sound.isOn ? "screen.sound-off" : "screen.sound-on")}
        onClick={toggleSound}
      />
      <DialogButton icon="globe" label={t("settings.language")} dialog={LanguageDialog} />
    </nav>
  );
}
