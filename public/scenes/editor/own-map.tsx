import { useMemo } from "preact/hooks";
import { configure } from "../../app/index.ts";
import type { MapSheet } from "../../gen/types.js";
import { Refusal } from "../../storage/packing.ts";
import { loadDrafts } from "./drafts.ts";
import { faultText, report, textOf } from "./map-text.ts";
import { SourcesDialog } from "./sources.tsx";
import { t } from "./strings.ts";

/** The room checks the map too, but could not say what is wrong with it. */
function playInRoom(sheet: MapSheet) {
  const text = textOf(sheet);
  const [fault] = report(text).faults;
  if (fault) throw new Refusal(t("refused.unplayable", { fault: faultText(fault) }));
  configure({ map: { kind: "custom", text } });
}

/** Where the host of a room picks a map that the game does not ship. */
export function OwnMapDialog({ onClose }: { onClose: () => void }) {
  const { draft, earlier } = useMemo(loadDrafts, []);
  const offers = [
    ...(draft ? [{ sheet: draft.sheet, tag: t("open.draft") }] : []),
    ...earlier.map((sheet) => ({ sheet, tag: t("open.earlier") })),
  ];
  return (
    <SourcesDialog title={t("map.own")} offers={offers} onMap={playInRoom} onClose={onClose}>
      {offers.length === 0 && <p class="dialog-text">{t("open.no-draft")}</p>}
    </SourcesDialog>
  );
}
