/** @import { IconName } from "./icon.js" */

import { html } from "../../gen/vendor/ui.js";
import { Icon } from "./icon.js";

/**
 * `class` takes a tone (gold, green, red, purple, dark) and a size (big, small). A round button shows only
 * its icon, and keeps the label as its name. Other props go to the element.
 * @param {{label: string, icon?: IconName, round?: boolean, class?: string}} props
 */
export function Button({ label, icon, round = false, class: classes = "", ...attributes }) {
  const naming = round ? { "aria-label": label, title: label } : {};
  return html`
    <button type="button" class="button ${round ? "round" : ""} ${classes}" ...${naming} ...${attributes}>
      ${icon && html`<${Icon} name=${icon} />`}
      ${!round && html`<span>${label}</span>`}
    </button>
  `;
}
