// The room's top bar: its name, the ways to invite, and who is watching.

/** @import { RoomView } from "../../../gen/types.js" */

import { html, useState } from "../../../gen/vendor/ui.js";
import { NameCard } from "../../scenery/name-card.js";
import {
  configure,
  copyInvite,
  getState,
  inviteLink,
  isHost,
  removeMember,
  useStore,
} from "../../state/index.js";
import { roomName, t } from "../../strings/index.js";
import { Button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { DialogButton } from "../../ui/dialog-button.js";
import { useLayout } from "../../ui/layout.js";
import { QrCode } from "../../ui/qr-code.js";
import { Fitted, Lettering } from "../../ui/text.js";
import { submitText } from "../../ui/text-form.js";
import { LeaveButton, Tools } from "../shell/tools.js";

/** @typedef {{onClose: () => void}} DialogProps */

/** @param {RoomView | null} room */
const watchersOf = (room) => room?.members.filter(({ seat }) => seat === null) ?? [];

/** @param {DialogProps} props */
function Rename({ onClose }) {
  const name = useStore((state) => state.room?.settings.name ?? "");
  const [refused, setRefused] = useState(false);
  const save = (/** @type {string} */ name) => {
    const { notice } = getState();
    configure({ name });
    // A name that is too long raises a notice, and stays in the field to be trimmed.
    if (getState().notice === notice) onClose();
    else setRefused(true);
  };
  return html`
    <${Dialog} title=${t("room.rename")} onClose=${onClose}>
      <form class="row" onSubmit=${submitText(save)}>
        <input class="field" autofocus defaultValue=${name} aria-invalid=${refused}
          aria-label=${t("room.name")} autocomplete="off" enterkeyhint="done" />
        <${Button} type="submit" class="gold" label=${t("room.save")} />
      </form>
      <p class="hint" role="status">${refused && t("error.text-too-long")} ${t("room.name-hint")}</p>
    <//>
  `;
}

/** @param {DialogProps} props */
function Invite({ onClose }) {
  const link = useStore(inviteLink) ?? "";
  const code = useStore((state) => state.room?.code ?? "");
  return html`
    <${Dialog} class="invite" title=${t("room.scan")} onClose=${onClose}>
      <${QrCode} text=${link} label=${t("room.qr")} />
      <p class="invite-code"><${Lettering} text=${code} /></p>
      <p class="invite-link hint">${link}</p>
    <//>
  `;
}

/** @param {DialogProps} props */
function Watchers({ onClose }) {
  const watchers = watchersOf(useStore((state) => state.room));
  const hosting = useStore(isHost);
  const rows = watchers.map(
    ({ id, name, away }) => html`
      <li class="row" key=${id}>
        <div class="watcher grow"><${NameCard} name=${name} note=${away ? t("seat.away") : undefined} /></div>
        ${
          hosting &&
          html`<${Button} round class="red small" icon="cross" label=${t("room.remove", { name })}
          onClick=${() => removeMember(id)} />`
        }
      </li>
    `,
  );
  return html`
    <${Dialog} title=${t("room.watchers", { count: watchers.length })} onClose=${onClose}>
      <ul class="watcher-list">${rows}</ul>
    <//>
  `;
}

/** @param {{room: RoomView}} props */
function Sharing({ room }) {
  const round = useLayout() !== "wide";
  const hosting = useStore(isHost);
  const hidden = room.settings.private;
  const watchers = watchersOf(room).length;
  return html`
    <div class="room-sharing">
      <p class="room-code well"><span>${t("room.code")}</span><b>${room.code}</b></p>
      <${Button} round=${round} class="gold" icon="link" label=${t("room.copy")} onClick=${() => copyInvite()} />
      <${DialogButton} round icon="qr" label=${t("room.qr")} dialog=${Invite} />
      ${
        (hosting || hidden) &&
        html`
        <${Button} round=${round} class=${hidden ? "purple" : "dark"} icon=${hidden ? "lock" : "unlock"}
          label=${t("room.private")} title=${t("room.private-hint")} aria-pressed=${hidden} disabled=${!hosting}
          onClick=${() => configure({ private: !hidden })} />
      `
      }
      ${
        watchers > 0 &&
        html`
        <${DialogButton} class="dark" icon="eye" label=${String(watchers)} dialog=${Watchers}
          aria-label=${t("room.watchers", { count: watchers })} title=${t("room.watchers", { count: watchers })} />
      `
      }
    </div>
  `;
}

/** @param {{room: RoomView}} props */
export function Bar({ room }) {
  const wide = useLayout() === "wide";
  const hosting = useStore(isHost);
  const practice = useStore((state) => state.practice);
  const host = room.members.find(({ id }) => id === room.host);
  return html`
    <header class="room-bar">
      <${LeaveButton} round=${!wide} />
      <div class="room-sign">
        <h1 class="grow"><${Fitted} text=${practice ? t("room.practice") : roomName(room.settings.name, host?.name)} /></h1>
        ${
          hosting &&
          !practice &&
          html`<${DialogButton} round class="small gold" icon="pencil" label=${t("room.rename")} dialog=${Rename} />`
        }
      </div>
      ${!practice && html`<${Sharing} room=${room} />`}
      <${Tools} help=${wide} />
    </header>
  `;
}
