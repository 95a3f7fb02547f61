// Choosing what to paint, and how.

import type { ComponentProps } from "preact";
import { themeIds } from "../../gen/catalogue.ts";
import { Button, Choice, Icon } from "../../ui/index.ts";
import { type Brush, brushOf } from "./brushes.tsx";
import { MIRRORS, PEN_KINDS } from "./paint.ts";
import type { EditorState } from "./state.ts";
import { t } from "./strings.ts";

export function BrushKey({
  brush,
  label = brush.name,
  ...attributes
}: ComponentProps<"button"> & { brush: Brush; label?: string }) {
  return (
    <button type="button" class="tile" aria-label={label} title={brush.about} {...attributes}>
      {brush.picture}
      <span class="tile-name">{brush.name}</span>
    </button>
  );
}

/** The brushes of the tab that shows. */
export function Palette({ editor }: { editor: EditorState }) {
  const brushes = editor.palette.map((id) => brushOf(id, editor.sheet.theme));
  const chosen = brushes.find(({ id }) => id === editor.brush);
  const keys = brushes.map((brush) => (
    <BrushKey
      key={brush.id}
      brush={brush}
      aria-pressed={brush === chosen}
      onClick={() => editor.pick(brush.id)}
    />
  ));
  return (
    <div class="editor-palette editor-brushes well">
      <div class="editor-tiles" role="group" aria-label={t("tile.title")}>
        {keys}
      </div>
      <p class="editor-about">
        <b>{chosen?.name}</b> {chosen?.about}
      </p>
    </div>
  );
}

export function Pens({ editor }: { editor: EditorState }) {
  return (
    <div class="editor-pens">
      <span class="setting-name" aria-hidden="true">
        {t("pen.title")}
      </span>
      <Choice
        label={t("pen.title")}
        options={PEN_KINDS}
        value={editor.pen.kind}
        show={(kind) => <Icon name={kind} label={t(`pen.${kind}`)} />}
        onChoose={(kind) => editor.choose({ kind })}
      />
      <span class="setting-name" aria-hidden="true">
        {t("mirror.title")}
      </span>
      <Choice
        label={t("mirror.title")}
        options={MIRRORS}
        value={editor.pen.mirror}
        show={(mirror) => <Icon name={`mirror-${mirror}`} label={t(`mirror.${mirror}`)} />}
        onChoose={(mirror) => editor.choose({ mirror })}
      />
    </div>
  );
}

export function Themes({ editor }: { editor: EditorState }) {
  return (
    <Choice
      label={t("theme.title")}
      options={themeIds}
      value={editor.sheet.theme}
      show={(theme) => t(`theme.${theme}`)}
      onChoose={(theme) => editor.changeSheet({ theme })}
    />
  );
}

/** A phone has room for one button, which goes round the themes. */
export function NextTheme({ editor }: { editor: EditorState }) {
  const { theme } = editor.sheet;
  const next = themeIds[(themeIds.indexOf(theme) + 1) % themeIds.length];
  return (
    <Button
      class="grow"
      icon="map"
      label={`${t("theme.title")}: ${t(`theme.${theme}`)}`}
      onClick={() => editor.changeSheet({ theme: next })}
    />
  );
}
