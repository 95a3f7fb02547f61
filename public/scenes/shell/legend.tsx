import { isMount, itemUrl } from "../../board/index.ts";
import type { Item } from "../../gen/types.js";
import { t } from "../../strings/index.ts";

const PICKUPS = ["power", "bubble", "speed", "kick", "max-power", "max-speed", "needle", "remote"] as const;
const MOUNTS = ["turtle", "owl", "pirate-turtle", "ufo"] as const;

/** An item's picture, which needs no board to have been drawn. */
export function ItemIcon({ item, alt = "" }: { item: Item; alt?: string }) {
  return (
    <img class={`item-icon ${isMount(item) ? "mount" : ""}`} src={itemUrl(item)} alt={alt} title={alt} />
  );
}

/** What each item does. */
export function Legend() {
  const entries = [...PICKUPS, ...MOUNTS].map((item) => (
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
