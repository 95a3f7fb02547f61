// The map editor, which loads when it is first opened. It paints rows of glyphs and shows them on the real
// board. It must not know what makes a map playable: the rules say so, through the wasm.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { closeTool, configure, createRoom, startPractice } from "../../app/index.ts";
import { audio } from "../../audio/index.ts";
import { BOARD_ASPECT } from "../../board/index.ts";
import type { Cell, MapChoice } from "../../gen/types.js";
import { getState, isHost, useStore, watch } from "../../store/index.ts";
import { Button } from "../../ui/button.tsx";
import { useLayout } from "../../ui/layout.ts";
import { Lettering } from "../../ui/text.tsx";
import type { Worded } from "../index.tsx";
import { useArrivals, useAttempt, useWindow } from "../sharing/files.tsx";
import { Refused } from "../sharing/refused.tsx";
import { Tools } from "../shell/tools.tsx";
import { Canvas } from "./canvas.tsx";
import { Checks } from "./checks.tsx";
import { NameField, ShareDialog } from "./dialogs.tsx";
import { mapFrom } from "./imports.tsx";
import { OpenDialog } from "./library.tsx";
import { faultText, report, textOf } from "./map-text.ts";
import { NextTheme, Palette, Pens, Themes } from "./palette.tsx";
import { SavingMark, SavingNotes } from "./saving.tsx";
import { followShortcut } from "./shortcuts.ts";
import { t } from "./strings.ts";
import { Workbench } from "./workbench.ts";

const bench = new Workbench();

/** Creates a room and, once inside, chooses the map as its host would. */
async function hostRoom(map: MapChoice) {
  await createRoom();
  if (!getState().busy) return;
  const stop = watch(
    ({ busy }) => busy,
    (busy) => {
      if (busy) return;
      stop();
      if (isHost(getState())) configure({ map });
    },
  );
}

/** Nothing can be painted until the last map is back on the bench. */
export function Editor({ language }: Worded) {
  const [ready, setReady] = useState(false);
  useLayoutEffect(() => void bench.ready.then(() => setReady(true)), []);
  return ready ? <Editing language={language} /> : null;
}

function Editing(_: Worded) {
  const wide = useLayout() === "wide";
  const busy = useStore((state) => state.busy);
  const touch = useStore((state) => state.device === "touch");
  const [, render] = useState({});
  const [dialog, setDialog] = useState<"open" | "share" | null>(null);
  const [pointedAt, pointAt] = useState<Cell | null>(null);
  const [hindrance, setHindrance] = useState<string | null>(null);
  const { refusal, attempt, forget } = useAttempt();
  bench.onChange = () => render({});
  useArrivals((arrival) =>
    attempt(async () => {
      const sheet = await mapFrom(arrival);
      if (!sheet) return;
      bench.open(sheet);
      setDialog(null);
    }),
  );
  useWindow("keydown", (event) => followShortcut(bench, event));

  const text = useMemo(() => textOf(bench.sheet), [bench.sheet]);
  const { faults } = useMemo(() => report(text), [text]);
  /** The props of a button that needs a playable map, and otherwise says what is in the way. */
  const playing = (play: (map: MapChoice) => unknown) => ({
    "aria-disabled": faults.length > 0,
    onClick() {
      if (faults.length === 0) return void play({ kind: "custom", text });
      audio.effect("error");
      setHindrance(faultText(faults[0]));
    },
  });

  return (
    <main class="scene editor" style={{ "--aspect": BOARD_ASPECT }}>
      <div class="editor-grid">
        <Canvas bench={bench} faults={faults} pointedAt={pointedAt} />
        <div class="editor-panel panel">
          <header class="editor-bar">
            <h1 class={wide ? "editor-title" : "unseen"}>
              <Lettering text={t("lobby.editor")} />
            </h1>
            {!wide && <NextTheme bench={bench} />}
            <Tools help={false} />
            <Button round class="red" icon="door" label={t("editor.leave")} onClick={() => closeTool()} />
          </header>
          <div class="editor-naming">
            <NameField
              value={bench.sheet.name}
              onType={(name) => bench.rename(name)}
              label={t("editor.name")}
              placeholder={t("editor.untitled")}
            />
            <SavingMark draft={bench.draft} />
            <Button
              round
              icon="undo"
              label={t("editor.undo")}
              aria-disabled={!bench.canUndo}
              onClick={() => bench.undo()}
            />
            <Button
              round
              icon="redo"
              label={t("editor.redo")}
              aria-disabled={!bench.canRedo}
              onClick={() => bench.redo()}
            />
          </div>
          {wide && <Themes bench={bench} />}
          <div class="editor-tools scrolls">
            <Palette bench={bench} />
            <Pens bench={bench} />
            <Checks faults={faults} onPoint={pointAt}>
              <SavingNotes bench={bench} />
            </Checks>
          </div>
          {wide && !touch && <p class="hint">{t("editor.hint")}</p>}
          <div class="editor-actions">
            <Button
              icon="folder"
              label={t("open.button")}
              aria-haspopup="dialog"
              onClick={() => setDialog("open")}
            />
            <Button
              class="purple"
              icon="link"
              label={t("share.button")}
              aria-haspopup="dialog"
              onClick={() => setDialog("share")}
            />
            <Button
              class="green"
              icon="plus"
              label={t("editor.host")}
              aria-busy={busy === "create"}
              {...playing(hostRoom)}
            />
            <Button
              class="gold editor-try"
              icon="play"
              label={t("editor.try")}
              data-main
              aria-busy={busy === "practice"}
              {...playing(startPractice)}
            />
          </div>
        </div>
      </div>
      {dialog === "open" && <OpenDialog bench={bench} onClose={() => setDialog(null)} />}
      {dialog === "share" && <ShareDialog bench={bench} onClose={() => setDialog(null)} />}
      <Refused title={t("refused.map")} refusal={refusal} onClose={forget} />
      <Refused title={t("check.title")} refusal={hindrance} onClose={() => setHindrance(null)} />
    </main>
  );
}
