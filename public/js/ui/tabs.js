/** @import { ComponentChildren } from "../../gen/vendor/ui.js" */

import { html, useState } from "../../gen/vendor/ui.js";
import { Choice } from "./choice.js";

/**
 * Pages that take turns in one panel, where the window has no room for them side by side.
 * @param {{class: string, pages: {title: ComponentChildren, content: ComponentChildren}[], label: string}} props
 */
export function Tabs({ class: classes, pages, label }) {
  const [shown, setShown] = useState(0);
  return html`
    <div class="tabs panel ${classes}">
      <${Choice} label=${label} options=${[...pages.keys()]} value=${shown} onChoose=${setShown}
        show=${(/** @type {number} */ index) => pages[index].title} />
      ${pages[shown].content}
    </div>
  `;
}
