import { html } from "../../../gen/vendor/ui.js";
import { leaveRoom, toggleMute, useStore } from "../../state/index.js";
import { t } from "../../strings/index.js";
import { Button } from "../../ui/button.js";
import { DialogButton } from "../../ui/dialog-button.js";
import { Help } from "./help.js";
import { Settings } from "./settings.js";

/** The round buttons in every scene's corner. @param {{help?: boolean}} props */
export function Tools({ help = true }) {
  const muted = useStore((state) => state.settings.muted);
  return html`
    <div class="tools">
      ${help && html`<${DialogButton} round icon="help" label=${t("help.title")} dialog=${Help} />`}
      <${DialogButton} round icon="gear" label=${t("settings.title")} dialog=${Settings} />
      <${Button} round class=${muted ? "dark" : "green"} icon=${muted ? "muted" : "note"} label=${t("mute")}
        aria-pressed=${muted} onClick=${() => toggleMute()} />
    </div>
  `;
}

/** @param {{round: boolean}} props */
export function LeaveButton({ round }) {
  return html`<${Button} round=${round} class="red" icon="door" label=${t("room.leave")} onClick=${() => leaveRoom()} />`;
}
