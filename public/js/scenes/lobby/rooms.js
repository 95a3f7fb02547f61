/** @import { RoomSummary } from "../../../gen/types.js" */

import { html } from "../../../gen/vendor/ui.js";
import { EmptyBay } from "../../scenery/empty-bay.js";
import { joinRoom, retryNow, sheetOf, useStore } from "../../state/index.js";
import { mapName, roomName, t } from "../../strings/index.js";
import { Button } from "../../ui/button.js";
import { Icon } from "../../ui/icon.js";
import { SEATS } from "../../ui/player.js";
import { Fitted, Lettering } from "../../ui/text.js";
import { Thumbnail } from "../../ui/thumbnail.js";

const TONES = { waiting: "green", full: "", playing: "red" };

/** @param {{room: RoomSummary}} props */
function RoomCard({ room }) {
  const { code, name, host, players, watchers, mode } = room;
  const sheet = sheetOf(room.map);
  const state = room.state === "waiting" && players.length === SEATS.length ? "full" : room.state;
  return html`
    <button type="button" class="room-card" data-state=${state} data-code=${code} onClick=${() => joinRoom(code)}>
      <span class="room-card-title"><${Fitted} text=${roomName(name, host)} /></span>
      <${Thumbnail} sheet=${sheet} />
      <span class="room-card-facts">
        <span class="room-card-host"><${Icon} name="crown" /><${Fitted} text=${host ?? ""} /></span>
        <span class="room-card-map"><${Fitted} text="${mapName(sheet)} · ${t(`mode.${mode}`)}" /></span>
        <span class="room-card-count">
          ${SEATS.map((seat) => html`<span class="room-card-pip ${seat < players.length ? "taken" : ""}" />`)}
          <span>${players.length}/${SEATS.length}</span>
        </span>
        <span class="row">
          <span class="tag ${TONES[state]}">${t(`lobby.${state}`)}</span>
          ${watchers > 0 && html`<span class="room-card-watchers">${t("room.watchers", { count: watchers })}</span>`}
        </span>
      </span>
    </button>
  `;
}

function NoRooms() {
  const { status, trouble } = useStore((state) => state.lobby.link);
  const words = {
    idle: () => html`<p class="hint">${t("lobby.connecting")}</p>`,
    connecting: () => html`<p class="hint">${t("lobby.connecting")}</p>`,
    open: () => html`
      <p class="no-rooms-title"><${Lettering} icy text=${t("lobby.empty")} /></p>
      <p class="hint">${t("lobby.empty-hint")}</p>
    `,
    retrying: () => html`
      <p class="dialog-text">${t(`error.${trouble ?? "unreachable"}`)}</p>
      <p class="hint">${t("lobby.retrying")}</p>
      <${Button} class="gold" label=${t("retry")} onClick=${() => retryNow()} />
    `,
  };
  return html`
    <div class="no-rooms well grow" data-link=${status}>
      <div class="no-rooms-picture"><${EmptyBay} /></div>
      <div class="no-rooms-words" role="status">${words[status]()}</div>
    </div>
  `;
}

export function Rooms() {
  const { rooms, link } = useStore((state) => state.lobby);
  // A list that is no longer kept up to date would offer rooms that may be gone.
  if (rooms.length === 0 || link.status === "retrying") return html`<${NoRooms} />`;
  return html`
    <ul class="room-cards well scrolls grow">
      ${rooms.map((room) => html`<li key=${room.code}><${RoomCard} room=${room} /></li>`)}
    </ul>
  `;
}
