// Choosing what to paint, and how.

import { useFolder } from "../../art/picture.tsx";
import { HEADINGS } from "../../board/grid.ts";
import { themeIds } from "../../gen/catalogue.ts";
import type { Theme } from "../../gen/types.js";
import { Button, Choice, Icon } from "../../ui/index.ts";
import { MIRRORS, PEN_KINDS } from "./paint.ts";
import type { EditorState } from "./state.ts";
import { t } from "./strings.ts";
import type { Tile } from "./tiles.ts";
import { TILES, tileOf } from "./tiles.ts";

export function TilePicture({ tile, theme }: { tile: Tile; theme: Theme }) {
  useFolder(theme);
  const picture = tile.picture(theme);
  const { turns } = HEADINGS[tile.heading ?? "right"];
  return (
    <span class="tile-picture" data-kind={tile.kind} style={{ rotate: `${turns * 90}deg` }}>
      {picture && <img src={picture} alt="" draggable={false} />}
      {tile.kind === "floor" && <Icon name="eraser" />}
    </span>
  );
}

export function Palette({ editor }: { editor: EditorState }) {
  const chosen = tileOf(editor.pen.glyph);
  const keys = TILES.map((tile) => (
    <button
      type="button"
      class="tile"
      aria-pressed={tile === chosen}
      aria-label={tile.name()}
      title={t(`about.${tile.kind}`)}
      onClick={() => editor.choose({ glyph: tile.glyph })}
    >
      <TilePicture tile={tile} theme={editor.sheet.theme} />
      <span class="tile-name">{tile.name()}</span>
    </button>
  ));
  return (
    <div class="editor-palette well">
      <div class="editor-tiles" role="group" aria-label={t("tile.title")}>
        {keys}
      </div>
      <p class="editor-about">
        <b>{chosen.name()}</b> {t(`about.${chosen.kind}`)}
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
      onChoose={(theme) => editor.change({ theme })}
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
      onClick={() => editor.change({ theme: next })}
    />
  );
}
