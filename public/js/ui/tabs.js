/** @import { ComponentChildren } from "../../gen/vendor/ui.js" */

import { html, useRef, useState } from "../../gen/vendor/ui.js";
import { Choice } from "./choice.js";

/**
 * @typedef {object} Page
 * @property {string} title
 * @property {ComponentChildren} content
 * @property {number} [edition] when it changes out of sight, the tab gets a dot
 */

/**
 * Pages that take turns in one panel, where the window has no room for them side by side.
 * @param {{class: string, pages: Page[], label: string}} props
 */
export function Tabs({ class: classes, pages, label }) {
  const [shown, setShown] = useState(0);
  const read = useRef(pages.map(({ edition }) => edition)).current;
  read[shown] = pages[shown].edition;
  const title = (/** @type {number} */ index) =>
    html`${pages[index].title}${pages[index].edition !== read[index] && html`<span class="news" />`}`;
  return html`
    <div class="tabs panel ${classes}">
      <${Choice} label=${label} options=${[...pages.keys()]} value=${shown} show=${title} onChoose=${setShown} />
      ${pages[shown].content}
    </div>
  `;
}
