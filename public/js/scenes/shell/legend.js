/** @import { Item } from "../../../gen/types.js" */

import { html } from "../../../gen/vendor/ui.js";
import { mountUrl } from "../../figures/index.js";
import { t } from "../../strings/index.js";

const PICKUPS = /** @type {const} */ ([
  "power",
  "bubble",
  "speed",
  "kick",
  "max-power",
  "max-speed",
  "needle",
  "remote",
]);
const MOUNTS = /** @type {const} */ (["turtle", "owl", "pirate-turtle", "ufo"]);

/** An item's picture, which needs no board to have been drawn. @param {{item: Item, alt?: string}} props */
export function ItemIcon({ item, alt = "" }) {
  const mount = MOUNTS.find((one) => one === item);
  const url = mount ? mountUrl(mount) : `/gen/art/pieces/item-${item}.svg`;
  return html`<img class="item-icon ${mount ? "mount" : ""}" src=${url} alt=${alt} title=${alt} />`;
}

/** What each item does. */
export function Legend() {
  const entries = [...PICKUPS, ...MOUNTS].map(
    (item) => html`<li><${ItemIcon} item=${item} alt=${t(`item.${item}`)} />${t(`effect.${item}`)}</li>`,
  );
  return html`<ul class="legend well" aria-label=${t("match.legend")}>${entries}</ul>`;
}
