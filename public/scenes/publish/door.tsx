// The way from a host's choice of maps into the plaza.

import { useState } from "preact/hooks";
import { choiceOf } from "../../app/plaza/card.ts";
import { Art } from "../../art/picture.tsx";
import { modes, rules } from "../../gen/catalogue.ts";
import type { MapChoice, Rules } from "../../gen/types.js";
import { PlazaPicker } from "../late.tsx";
import { t } from "./strings.ts";

/** A card among the maps. Any kind may be picked that the rules have a mode for, and the room then takes that mode. */
export function PlazaDoor({ under, onChoose }: { under: Rules; onChoose: (map: MapChoice) => void }) {
  const [isOpen, setOpen] = useState(false);
  const [kind, ...others] = new Set(rules[under].modes.map((mode) => modes[mode].mapKind));
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Art art="plaza/cart" />
        <b>{t("lobby.plaza")}</b>
        <span class="hint">{t("door.idea")}</span>
      </button>
      {isOpen && (
        <PlazaPicker
          kind={others.length === 0 ? kind : undefined}
          onPick={(map) => onChoose(choiceOf(map))}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
