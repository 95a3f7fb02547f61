/** @import { Level } from "../../../gen/types.js" */

import { html } from "../../../gen/vendor/ui.js";
import {
  changeSettings,
  createRoom,
  joinRoom,
  openEditor,
  openReplay,
  quickJoin,
  startPractice,
  useStore,
} from "../../state/index.js";
import { t } from "../../strings/index.js";
import { Button } from "../../ui/button.js";
import { Choice } from "../../ui/choice.js";
import { submitText } from "../../ui/text-form.js";
import { LEVELS, levelName } from "../shell/levels.js";

/** Every way from the lobby into a game. */
export function Actions() {
  const level = useStore((state) => state.settings.level);
  const busy = useStore((state) => state.busy);
  return html`
    <div class="lobby-actions">
      <${Button} class="gold big" icon="bolt" label=${t("lobby.quick")} aria-busy=${busy === "quick-join"}
        onClick=${() => quickJoin()} />
      <${Button} class="green big" icon="plus" label=${t("lobby.create")} aria-busy=${busy === "create"}
        onClick=${() => createRoom()} />
      <div class="lobby-practice">
        <${Button} class="purple big" icon="bot" label=${t("lobby.practice")} aria-busy=${busy === "practice"}
          onClick=${() => startPractice()} />
        <${Choice} label=${t("lobby.level")} options=${LEVELS} show=${levelName} value=${level}
          onChoose=${(/** @type {Level} */ level) => changeSettings({ level })} />
      </div>
      <form class="lobby-code row" onSubmit=${submitText(joinRoom)}>
        <input class="field" aria-label=${t("lobby.code")} placeholder=${t("lobby.code")} autocomplete="off"
          autocapitalize="characters" spellcheck=${false} enterkeyhint="go" />
        <${Button} type="submit" label=${t("lobby.join")} aria-busy=${busy === "join"} />
      </form>
      <div class="lobby-extras">
        <${Button} class="dark" icon="map" label=${t("lobby.editor")} onClick=${() => openEditor()} />
        <${Button} class="dark" icon="film" label=${t("lobby.replay")} onClick=${() => openReplay()} />
      </div>
    </div>
  `;
}
