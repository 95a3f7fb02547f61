// The replay viewer, which loads when it is first opened. It plays back what the room said during a match.
// It must not know the rules, so that no change to them can alter a replay.

/** @import { Tape } from "./tape.js" */

import { html, useState } from "../../gen/vendor/ui.js";
import { Backdrop } from "../scenery/backdrop.js";
import { EmptyBay } from "../scenery/empty-bay.js";
import { FileButton, useAttempt, useDrop } from "../sharing/files.js";
import { Refused } from "../sharing/refused.js";
import { closeTool, getState, useStore } from "../state/index.js";
import { Button } from "../ui/button.js";
import { Lettering } from "../ui/text.js";
import { readReplay } from "./file.js";
import { lastTape } from "./save.js";
import { t } from "./strings.js";
import { Viewer } from "./viewer.js";

/** @param {{onFile: (file: File) => void, onLast: () => void}} props */
function Chooser({ onFile, onLast }) {
  const recorded = useStore((state) => state.recorded);
  const touch = useStore((state) => state.device === "touch");
  return html`
    <${Backdrop} />
    <main class="scene replay replay-chooser">
      <div class="frame">
        <div class="dialog-panel panel">
          <div class="row">
            <h1 class="dialog-title"><${Lettering} text=${t("replay.title")} /></h1>
            <${Button} round class="red" icon="door" label=${t("replay.leave")} onClick=${() => closeTool()} />
          </div>
          <div class="replay-welcome well">
            <${EmptyBay} />
            <p class="dialog-text">${t("replay.about")}</p>
            ${!touch && html`<p class="hint">${t("replay.drop")}</p>`}
          </div>
          <div class="dialog-buttons">
            <${FileButton} class="gold" label=${t("replay.open")} onFile=${onFile} />
            ${recorded && html`<${Button} class="green" icon="play" label=${t("replay.last")} onClick=${onLast} />`}
          </div>
        </div>
      </div>
    </main>
  `;
}

/** From a result it plays that match; from the lobby it asks which. @param {{language: string}} props */
export function Replays({ language }) {
  const [tape, setTape] = useState(() => /** @type {Tape | null} */ (getState().result ? lastTape() : null));
  const { refusal, attempt, forget } = useAttempt();
  const open = (/** @type {File} */ file) => attempt(async () => setTape(await readReplay(file)));
  useDrop(open);
  return html`
    ${
      tape
        ? html`<${Viewer} key=${tape} tape=${tape} language=${language} />`
        : html`<${Chooser} onFile=${open} onLast=${() => setTape(lastTape())} />`
    }
    <${Refused} title=${t("refused.replay")} refusal=${refusal} onClose=${forget} />
  `;
}
