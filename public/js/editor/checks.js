/** @import { Cell, MapFault } from "../../gen/types.js" */

import { html } from "../../gen/vendor/ui.js";
import { Icon } from "../ui/icon.js";
import { cellText, problemText } from "./map-text.js";
import { t } from "./strings.js";

/**
 * What the rules make of the map. A fault that has a cell points at it when touched.
 * @param {{faults: MapFault[], note: string | null, onPoint: (cell: Cell | null) => void}} props
 */
export function Checks({ faults, note, onPoint }) {
  const lines = faults.map(({ problem, cell }) => {
    const point = () => onPoint(cell);
    const unpoint = () => onPoint(null);
    return html`
      <button type="button" class="check failed" data-code=${problem.code} onClick=${point} onFocus=${point}
        onMouseEnter=${point} onBlur=${unpoint} onMouseLeave=${unpoint}>
        <${Icon} name="cross" />
        <span class="grow">${problemText(problem)}</span>
        ${cell && html`<span class="tag">${cellText(cell)}</span>`}
      </button>
    `;
  });
  return html`
    <div class="editor-checks well scrolls" role="status" aria-label=${t("check.title")}>
      ${note && html`<p class="check noted"><${Icon} name="undo" />${note}</p>`}
      ${lines.length > 0 ? lines : html`<p class="check passed"><${Icon} name="check" />${t("check.passed")}</p>`}
    </div>
  `;
}
