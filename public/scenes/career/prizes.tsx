// How a thing to wear is shown, and those that the adventure's stars open.

import { openWardrobe } from "../../app/index.ts";
import { Art } from "../../art/picture.tsx";
import { slots } from "../../gen/catalogue.ts";
import type { Wear } from "../../gen/types.js";
import { cardOf } from "../../scenery/card-style.ts";
import { nextPrize, prizesBetween } from "./star-prizes.ts";
import { t } from "./strings.ts";

export { nextPrize, prizesBetween };

const ENTRANCES: Partial<Record<Wear, string>> = {
  "entrance-hearts": "pieces/emote-love",
  "entrance-fireworks": "result/firework",
  "entrance-pearls": "pieces/blue-base",
  "entrance-kraken": "monsters/kraken-portrait",
  "entrance-lanterns": "wear/lantern",
};

export const wearName = (wear: Wear) => t(`wear.${wear}`);

/** A square, which is 2.2em unless it is given a size. */
export const WearPicture = ({ wear }: { wear: Wear }) => (
  <span class="wear-picture">
    {slots[wear] === "skin" && <Art art="pieces/bubble" />}
    <Art art={slots[wear] === "card" ? cardOf("", wear).art : (ENTRANCES[wear] ?? `wear/${wear}`)} />
  </span>
);

/** What has opened between two counts of stars, or else what comes next. It leads to the wardrobe. */
export function Prizes({ before, after }: { before: number; after: number }) {
  const [opened, next] = [prizesBetween(before, after), nextPrize(after)];
  if (opened.length === 0 && !next) return null;
  return (
    <button type="button" class="prizes row well" aria-haspopup="dialog" onClick={openWardrobe}>
      {opened.map(({ wear }) => (
        <>
          <WearPicture wear={wear} />
          {wearName(wear)}
        </>
      ))}
      {opened.length > 0 && <span class="tag red">{t("career.new-wear")}</span>}
      {opened.length === 0 && next && (
        <>
          <WearPicture wear={next.wear} />
          {t("career.next-prize", { count: next.stars - after, name: wearName(next.wear) })}
        </>
      )}
    </button>
  );
}
