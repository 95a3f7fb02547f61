import { isMount, itemUrl } from "../../board/index.ts";
import { itemIds, rules } from "../../gen/catalogue.ts";
import type { Item } from "../../gen/types.js";
import { useStore } from "../../store/index.ts";
import { USUAL_RULES } from "../../store/settings.ts";
import { t } from "../../strings/index.ts";

/** An item's picture, which needs no board to have been drawn. */
export function ItemIcon({ item, alt = "" }: { item: Item; alt?: string }) {
  return (
    <img class={`item-icon ${isMount(item) ? "mount" : ""}`} src={itemUrl(item)} alt={alt} title={alt} />
  );
}

/** What each item of the room's rules does. */
export function Legend() {
  const { shares } = rules[useStore((state) => state.room?.settings.rules ?? USUAL_RULES)].ruleset;
  const entries = itemIds
    .filter((item) => shares[item] || isMount(item))
    .map((item) => (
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
