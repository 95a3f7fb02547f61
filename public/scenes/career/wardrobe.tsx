// Things to wear. Pressing one puts it on, in place of any other in its slot, and pressing it again takes it off.

import { useState } from "preact/hooks";
import { wear } from "../../app/index.ts";
import { Art } from "../../art/picture.tsx";
import { slots, wardrobe } from "../../gen/catalogue.ts";
import type { Slot, Unlock, Wear } from "../../gen/types.js";
import { cardOf } from "../../scenery/card-style.ts";
import { Entrance } from "../../scenery/entrance.tsx";
import { user } from "../../store/index.ts";
import { t } from "./strings.ts";

const SLOTS: Slot[] = ["hat", "skin", "card", "entrance"];
const ENTRANCES: Partial<Record<Wear, string>> = {
  "entrance-hearts": "pieces/emote-love",
  "entrance-fireworks": "result/firework",
  "entrance-pearls": "pieces/blue-base",
  "entrance-kraken": "monsters/kraken-portrait",
};

const pictureOf = (id: Wear) => (slots[id] === "card" ? cardOf("", id).art : (ENTRANCES[id] ?? `wear/${id}`));

const wayTo = (unlock: Unlock) =>
  "level" in unlock
    ? t("career.at-level", unlock)
    : t("career.with-medal", { medal: t(`medal.${unlock.medal}`) });

export function Wardrobe({ unlocked }: { unlocked: Wear[] }) {
  const worn = user.settings.wears;
  const [shown, show] = useState<Wear | null>(null);
  const thing = ([id, unlock]: (typeof wardrobe)[number]) => {
    const isWorn = worn.includes(id);
    // What a backup's settings put on can always be taken off.
    const isLocked = !unlocked.includes(id) && !isWorn;
    const change = () => {
      wear([...worn.filter((other) => slots[other] !== slots[id]), ...(isWorn ? [] : [id])]);
      show(isWorn ? null : id);
    };
    return (
      <button
        type="button"
        class="keepsake well"
        aria-pressed={isWorn}
        disabled={isLocked}
        data-locked={String(isLocked)}
        onClick={change}
      >
        {slots[id] === "skin" && <Art art="pieces/bubble" />}
        <Art art={pictureOf(id)} />
        <b>{t(`wear.${id}`)}</b>
        <span class="map-card-idea">
          {isLocked ? wayTo(unlock) : t(isWorn ? "career.worn" : "career.put-on")}
        </span>
        {shown === id && slots[id] === "entrance" && <Entrance id={0} chosen={id} />}
      </button>
    );
  };
  return SLOTS.map((slot) => (
    <section>
      <h3>{t(`slot.${slot}`)}</h3>
      <div class="keepsakes">{wardrobe.filter(([id]) => slots[id] === slot).map(thing)}</div>
    </section>
  ));
}
