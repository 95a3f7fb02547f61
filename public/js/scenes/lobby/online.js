import { html } from "../../../gen/vendor/ui.js";
import { NameCard } from "../../scenery/name-card.js";
import { useStore } from "../../state/index.js";
import { t } from "../../strings/index.js";

export function Online() {
  const { players, online } = useStore((state) => state.lobby);
  const unlisted = online - players.length;
  return html`
    <div class="online well scrolls grow" role="group" tabindex="0" aria-label=${t("lobby.online")}>
      <ul class="online-cards">
        ${players.map(
          ({ name, room }) =>
            html`<li><${NameCard} name=${name} note=${t(room ? "lobby.in-room" : "lobby.here")} /></li>`,
        )}
      </ul>
      ${unlisted > 0 && html`<p class="hint">${t("lobby.more", { count: unlisted })}</p>`}
    </div>
  `;
}
