/** @import { Tape } from "./tape.js" */

import { html, useLayoutEffect } from "../../gen/vendor/ui.js";
import { audio } from "../audio/index.js";
import { Celebration } from "../scenery/celebration.js";
import { headline, Scores } from "../scenes/result.js";
import { closeTool } from "../state/index.js";
import { judge } from "../state/result.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { useLayout } from "../ui/layout.js";
import { Fitted } from "../ui/text.js";
import { saveReplay } from "./save.js";
import { t } from "./strings.js";

/** The match's own result table, over the board. @param {{tape: Tape, onAgain: () => void, onClose: () => void}} props */
export function Ending({ tape, onAgain, onClose }) {
  const layout = useLayout();
  const scored = { number: 0, mode: tape.mode, roster: tape.roster, ...tape.result };
  // Whoever watches may not be whoever recorded, so nobody is told that they lost.
  const result = { ...scored, ...judge(scored, null), seat: tape.seat };
  const { verdict, winners } = result;
  useLayoutEffect(() => audio.effect(verdict), []);
  return html`
    <${Dialog} class="replay-ending" title=${t("result.title")} onClose=${onClose}>
      ${
        layout !== "short" &&
        html`
        <div class="result-show">
          <${Celebration} outcome=${verdict} title=${t(verdict === "draw" ? "result.draw" : "result.over")} winners=${winners} />
        </div>
      `
      }
      <div class="result-sheet">
        <h3 class="result-headline"><${Fitted} text=${headline(result)} /></h3>
        <${Scores} result=${result} />
      </div>
      <div class="dialog-buttons">
        <${Button} class="gold" icon="undo" label=${t("replay.again")} onClick=${onAgain} />
        <${Button} class="green" icon="download" label=${t("result.save")} onClick=${() => saveReplay(tape)} />
        <${Button} icon="door" label=${t("replay.leave")} onClick=${() => closeTool()} />
      </div>
    <//>
  `;
}
