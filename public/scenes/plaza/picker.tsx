// The plaza inside a dialog, for whoever is choosing a map for something else.

import { useState } from "preact/hooks";
import { Browsing } from "../../app/plaza/browsing.ts";
import type { MapKind, PlazaMap } from "../../gen/types.js";
import { Dialog, type DialogProps } from "../../ui/index.ts";
import { Filters, Kinds, Stalls } from "./browser.tsx";
import { t } from "./strings.ts";

/** With a `kind`, no other is offered. Picking does not close it. */
type Props = DialogProps & { kind?: MapKind; onPick: (map: PlazaMap) => void };

export function PlazaPicker({ kind, onPick, onClose }: Props) {
  const [browsing] = useState(() => new Browsing({ kind }));
  return (
    <Dialog class="plaza-picker" title={t("lobby.plaza")} onClose={onClose}>
      <Filters browsing={browsing}>{!kind && <Kinds browsing={browsing} />}</Filters>
      <div class="paving well">
        <Stalls browsing={browsing} onOpen={onPick} />
      </div>
    </Dialog>
  );
}
