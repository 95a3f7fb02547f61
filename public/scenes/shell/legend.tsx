import { BitmapIcon } from "../../art/bitmap-icon.tsx";
import { isMount } from "../../board/index.ts";
import { mountIconSvg } from "../../figures/index.ts";
import { itemIds, rules } from "../../gen/catalogue.ts";
import type { Item } from "../../gen/types.js";
import { USUAL_RULES, visit } from "../../store/index.ts";
import { t } from "../../strings/index.ts";
import { STATS } from "./stats.ts";

/** An item's picture, which needs no board to have been drawn. */
export function ItemIcon({ item, alt = "" }: { item: Item; alt?: string }) {
  return isMount(item) ? (
    <BitmapIcon class="item-icon mount" art={item} draw={() => mountIconSvg(item)} alt={alt} title={alt} />
  ) : (
    <BitmapIcon class="item-icon" art={`pieces/item-${item}`} alt={alt} title={alt} />
  );
}

/** As many as the match's panel has room for. */
const BRIEF = 12;

/** Mounts and what raises a figure explain themselves best. */
const isObvious = (item: Item) => isMount(item) || STATS.some((stat) => stat.item === item);

/** What each item of the room's rules does. */
export function Legend({ brief = false }: { brief?: boolean }) {
  const { shares } = rules[visit.room?.settings.rules ?? USUAL_RULES].ruleset;
  const all = itemIds.filter((item) => shares[item] || isMount(item));
  const entries = (brief && all.length > BRIEF ? all.filter((item) => !isObvious(item)) : all).map((item) => (
    <li>
      <ItemIcon item={item} alt={t(`item.${item}`)} />
      {t(`effect.${item}`)}
    </li>
  ));
  return (
    <ul class="legend well" aria-label={t("match.legend")}>
      {entries}
    </ul>
  );
}
