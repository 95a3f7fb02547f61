// Choosing what to paint, and how.

import { useFolder } from "../../art/picture.tsx";
import { themeIds } from "../../gen/catalogue.ts";
import type { Theme } from "../../gen/types.js";
import { Button } from "../../ui/button.tsx";
import { Choice } from "../../ui/choice.tsx";
import { MIRRORS, PEN_KINDS } from "./paint.ts";
import type { EditorState } from "./state.ts";
import { t } from "./strings.ts";
import type { Tile } from "./tiles.ts";
import { TILES, tileOf } from "./tiles.ts";

/** Drawn as those of ui/icon.tsx are, and kept here so that the first visit does not pay for them. */
const STROKES = {
  eraser: "M9 20 3.5 14.5 14 4l7 7-9 9Zm-1-10 7 7m-3 3h9",
  brush: "M20.5 3.5 11 13m-1.5 1.5q-4-1-4.5 3-.3 2-2 2.5 7 2 6.5-5.5Z",
  rectangle: "M4 5.5h16v13H4Z",
  fill: "m9 3 8 8-7 7-7-7 5.5-5.5M4 11.5h12M20 15q-3.5 5.5 0 5.5t0-5.5Z",
  off: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17ZM6 18 18 6",
  sideways: "M12 3v18M7 8l-4.5 4L7 16Zm10 0 4.5 4-4.5 4Z",
  upright: "M3 12h18M8 7l4-4.5L16 7Zm0 10 4 4.5 4-4.5Z",
  both: "M12 3v18M3 12h18M5 5h1.5v1.5H5Zm12.5 0H19v1.5h-1.5ZM5 17.5h1.5V19H5Zm12.5 0H19V19h-1.5Z",
  turned: "M4 10a8.3 8.3 0 0 1 15-3m.5-4v4.5H15M20 14a8.3 8.3 0 0 1-15 3m-.5 4v-4.5H9M12 12v0",
};

function Sign({ name, label }: { name: keyof typeof STROKES; label?: string }) {
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: it has one whenever it is not mere decoration
    <svg class="icon" viewBox="0 0 24 24" role={label ? "img" : "none"}>
      {label && <title>{label}</title>}
      <path d={STROKES[name]} />
    </svg>
  );
}

export function TilePicture({ tile, theme }: { tile: Tile; theme: Theme }) {
  useFolder(theme);
  const picture = tile.picture(theme);
  return (
    <span class="tile-picture" data-kind={tile.kind} data-heading={tile.heading}>
      {picture && <img src={picture} alt="" draggable={false} />}
      {tile.kind === "floor" && <Sign name="eraser" />}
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
        show={(kind) => <Sign name={kind} label={t(`pen.${kind}`)} />}
        onChoose={(kind) => editor.choose({ kind })}
      />
      <span class="setting-name" aria-hidden="true">
        {t("mirror.title")}
      </span>
      <Choice
        label={t("mirror.title")}
        options={MIRRORS}
        value={editor.pen.mirror}
        show={(mirror) => <Sign name={mirror} label={t(`mirror.${mirror}`)} />}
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
