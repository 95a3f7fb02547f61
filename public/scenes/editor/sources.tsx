// The places that a map can come from, for the editor and for the host of a room.

import type { ComponentChildren } from "preact";
import type { MapSheet } from "../../gen/types.js";
import { mapName } from "../../strings/index.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Fitted } from "../../ui/text.tsx";
import { submitText } from "../../ui/text-form.ts";
import { Thumbnail } from "../../ui/thumbnail.tsx";
import { FileButton, useAttempt } from "../sharing/files.tsx";
import { Refused } from "../sharing/refused.tsx";
import { readMapFile, readMapLink } from "./map-text.ts";
import { t } from "./strings.ts";

type Offer = { sheet: MapSheet; name?: string; tag?: string };

/** Offers some maps, a file and a link, and closes once `onMap` has taken one without a `Refusal`. */
export function SourcesDialog({
  title,
  offers,
  onMap,
  onClose,
  children,
}: {
  title: string;
  offers: Offer[];
  onMap: (sheet: MapSheet) => void;
  onClose: () => void;
  children?: ComponentChildren;
}) {
  const { refusal, attempt, forget } = useAttempt();
  const take = (sheet: MapSheet | Promise<MapSheet>) =>
    attempt(async () => {
      onMap(await sheet);
      onClose();
    });
  const cards = offers.map(({ sheet, name = mapName(sheet), tag }) => (
    <button type="button" class="map-card" onClick={() => take(sheet)}>
      <Thumbnail sheet={sheet} />
      <Fitted text={name} />
      {tag && <span class="map-card-custom tag gold">{tag}</span>}
    </button>
  ));
  return (
    <>
      <Dialog class="map-dialog map-sources" title={title} onClose={onClose}>
        {cards.length > 0 && <div class="map-cards">{cards}</div>}
        {children}
        <div class="map-imports">
          <FileButton class="green" label={t("open.file")} onFile={(file) => take(readMapFile(file))} />
          <form class="row" onSubmit={submitText((link) => take(readMapLink(link)))}>
            <input
              class="field"
              aria-label={t("open.link")}
              placeholder={t("open.link")}
              autocomplete="off"
              autocapitalize="off"
              spellcheck={false}
              enterkeyhint="go"
            />
            <Button type="submit" icon="link" label={t("open.use-link")} />
          </form>
        </div>
      </Dialog>
      <Refused title={t("refused.map")} refusal={refusal} onClose={forget} />
    </>
  );
}
