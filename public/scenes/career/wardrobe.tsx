// Things to wear. Pressing one puts it on, in place of any other in its slot, and pressing it again takes it off.

import { useState } from "preact/hooks";
import { wear } from "../../app/index.ts";
import { slots, wardrobe } from "../../gen/catalogue.ts";
import type { Slot, Unlock, Wear } from "../../gen/types.js";
import { Entrance } from "../../scenery/entrance.tsx";
import { starCount } from "../../store/adventure.ts";
import { user } from "../../store/index.ts";
import { WearPicture, wearName } from "./prizes.tsx";
import { t } from "./strings.ts";

const SLOTS: Slot[] = ["hat", "skin", "card", "entrance"];

function wayTo(unlock: Unlock) {
  if ("level" in unlock) return t("career.at-level", unlock);
  if ("stars" in unlock) return t("career.with-stars", { ...unlock, count: starCount() });
  return t("career.with-medal", { medal: t(`medal.${unlock.medal}`) });
}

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
        <WearPicture wear={id} />
        <b>{wearName(id)}</b>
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
