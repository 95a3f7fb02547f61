import { isMount, itemUrl } from "../../board/index.ts";
import { itemIds } from "../../gen/catalogue.ts";
import type { Item } from "../../gen/types.js";
import { t } from "../../strings/index.ts";

/** An item's picture, which needs no board to have been drawn. */
export function ItemIcon({ item, alt = "" }: { item: Item; alt?: string }) {
  return (
    <img class={`item-icon ${isMount(item) ? "mount" : ""}`} src={itemUrl(item)} alt={alt} title={alt} />
  );
}

/** What each item does. */
export function Legend() {
  const entries = itemIds.map((item) => (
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
