// The map editor, which loads when it is first opened. It paints rows of glyphs and shows them on the real
// board. It must not know what makes a map playable: the rules say so, through the wasm.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { closeActivity, configure, createRoom, startPlaytest } from "../../app/index.ts";
import { audio } from "../../audio/index.ts";
import { BOARD_ASPECT } from "../../board/index.ts";
import type { Cell, MapChoice, MapFile } from "../../gen/types.js";
import { isHost, page, until } from "../../store/index.ts";
import { Button, currentLayout, Heading } from "../../ui/index.ts";
import { PublishButton } from "../publish/index.tsx";
import { useArrivals, useAttempt } from "../sharing/files.tsx";
import { Refused } from "../sharing/refused.tsx";
import { CornerButtons } from "../shell/buttons.tsx";
import { useShortcuts } from "../shell/shortcuts.ts";
import { TryoutButton } from "../tryout/index.tsx";
import { Canvas } from "./canvas.tsx";
import { Checks } from "./checks.tsx";
import { NameField } from "./fields.tsx";
import { withMap } from "./imports.tsx";
import { OpenDialog } from "./library.tsx";
import { faultText, report, textOf } from "./map-text.ts";
import { usePad } from "./pad.ts";
import { NextTheme, Themes } from "./palette.tsx";
import { hasSavingNotes, SavingMark, SavingNotes } from "./saving.tsx";
import { ShareDialog } from "./share.tsx";
import { followShortcut } from "./shortcuts.ts";
import { EditorState } from "./state.ts";
import { t } from "./strings.ts";
import { TabBar, TabPage } from "./tabs.tsx";

/** Made at the first opening, when the rules' wasm has loaded. */
let lasting: EditorState | undefined;

/** Creates a room and, once inside, chooses the map as its host would. */
async function hostRoom(map: MapChoice) {
  await createRoom();
  if (!page.busy) return;
  await until(() => !page.busy);
  if (isHost()) configure({ map });
}

/** Nothing can be painted until the last map is back in the editor. */
export function Editor() {
  lasting ??= new EditorState();
  const editor = lasting;
  const [ready, setReady] = useState(false);
  useLayoutEffect(() => void editor.ready.then(() => setReady(true)), []);
  return ready ? <Editing editor={editor} /> : null;
}

function Editing({ editor }: { editor: EditorState }) {
  const wide = currentLayout() === "wide";
  const { busy, device } = page;
  const [dialog, setDialog] = useState<"open" | "share" | null>(null);
  const [pointedAt, pointAt] = useState<Cell | null>(null);
  const [hindrance, setHindrance] = useState<string | null>(null);
  const { refusal, attempt, forget } = useAttempt();
  const open = async (file: MapFile) => {
    await editor.open(file);
    setDialog(null);
  };
  useArrivals((arrival) => attempt(() => withMap(arrival, open)));
  useShortcuts((event) => followShortcut(editor, event));
  usePad(editor);

  const text = useMemo(() => textOf(editor.file), [editor.file]);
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

  const leave = (
    <Button
      round
      class="red"
      icon="door"
      label={t(page.plaza.length > 0 ? "result.to-plaza" : "editor.leave")}
      onClick={closeActivity}
    />
  );
  const checks = (
    <Checks faults={faults} onPoint={pointAt}>
      <SavingNotes editor={editor} />
    </Checks>
  );
  // On a phone, good news may scroll away with the controls.
  const isPinned = wide || faults.length > 0 || hasSavingNotes(editor);

  return (
    <main class="scene editor" style={{ "--aspect": BOARD_ASPECT }}>
      <div class="editor-grid board-grid">
        <Canvas editor={editor} faults={faults} pointedAt={pointedAt} />
        <div class="editor-panel column panel">
          <header class={wide ? "editor-bar row" : "unseen"}>
            <Heading as="h1" class="editor-title" text={t("lobby.editor")} />
            {wide && <CornerButtons help={false} />}
            {wide && leave}
          </header>
          <div class="editor-bar row">
            <NameField
              value={editor.sheet.name}
              onType={(name) => editor.rename(name)}
              label={t("editor.name")}
              placeholder={t("editor.untitled")}
            />
            <SavingMark draft={editor.draft} />
            <Button
              round
              icon="undo"
              label={t("editor.undo")}
              aria-disabled={!editor.canUndo}
              onClick={() => editor.undo()}
            />
            <Button
              round
              icon="redo"
              label={t("editor.redo")}
              aria-disabled={!editor.canRedo}
              onClick={() => editor.redo()}
            />
            {!wide && leave}
          </div>
          {wide && <Themes editor={editor} />}
          <TabBar editor={editor} />
          <div class="editor-controls scrolls" key={editor.tab}>
            <TabPage editor={editor} />
            {!isPinned && checks}
            {wide && device !== "touch" && <p class="hint">{t(`editor.${device}-hint`)}</p>}
            {!wide && (
              <div class="editor-bar row">
                <NextTheme editor={editor} />
                <CornerButtons help={false} />
              </div>
            )}
          </div>
          {isPinned && checks}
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
            <div class="editor-extras">
              <TryoutButton text={text} guard={playing} />
              <PublishButton editor={editor} text={text} faults={faults} />
            </div>
            <Button
              class="gold editor-try"
              icon="play"
              label={t("editor.try")}
              data-main
              aria-busy={busy === "practice"}
              {...playing(startPlaytest)}
            />
          </div>
        </div>
      </div>
      {dialog === "open" && <OpenDialog editor={editor} onClose={() => setDialog(null)} />}
      {dialog === "share" && <ShareDialog editor={editor} onClose={() => setDialog(null)} />}
      <Refused title={t("refused.map")} refusal={refusal} onClose={forget} />
      <Refused title={t("check.title")} refusal={hindrance} onClose={() => setHindrance(null)} />
    </main>
  );
}
