// The items that lie on the board, and those that the players and the rival start with.

import { useState } from "preact/hooks";
import { itemIds } from "../../../gen/catalogue.ts";
import type { Item } from "../../../gen/types.js";
import { Choice } from "../../../ui/index.ts";
import { pieceBrush } from "../brushes.tsx";
import { BrushKey, Palette } from "../palette.tsx";
import type { TabProps } from "./goal-tab.tsx";
import { choices, spelledOut } from "./sheet.ts";
import { t } from "./strings.ts";

const HOLDERS = ["items", "kit", "carries"] as const;

function Kit({ kit, onChange }: { kit: Item[]; onChange: (kit: Item[]) => void }) {
  const held = kit.map((item, index) => (
    <BrushKey
      brush={pieceBrush(item)}
      label={t("kit.remove", { item: t(`item.${item}`) })}
      onClick={() => onChange(kit.filter((_, other) => other !== index))}
    />
  ));
  const offered = itemIds.map((item) => (
    <BrushKey
      brush={pieceBrush(item)}
      onClick={() => kit.length < choices().limits.kit && onChange([...kit, item])}
    />
  ));
  return (
    <>
      <div class="editor-palette editor-kit well">
        <div class="editor-tiles" role="group" aria-label={t("kit.held")}>
          {held}
        </div>
        <p class="editor-about">{t(kit.length > 0 ? "kit.about-removing" : "kit.about-adding")}</p>
      </div>
      <div class="editor-palette well">
        <div class="editor-tiles" role="group" aria-label={t("kit.offered")}>
          {offered}
        </div>
      </div>
    </>
  );
}

export function ItemsTab({ editor, stage }: TabProps) {
  const [chosen, choose] = useState<(typeof HOLDERS)[number]>("items");
  const holders = HOLDERS.filter((holder) => holder !== "carries" || stage.rival);
  const holder = holders.includes(chosen) ? chosen : "items";
  return (
    <>
      <Choice
        label={t("tab.items")}
        options={holders}
        value={holder}
        show={(option) => t(`kit.${option}`)}
        onChoose={choose}
      />
      {holder === "items" ? (
        <Palette editor={editor} />
      ) : (
        <Kit
          kit={spelledOut(stage)[holder] ?? []}
          onChange={(kit) => editor.changeStage({ [holder]: kit })}
        />
      )}
    </>
  );
}
