// What the page says about trouble: a passing notice, a banner while it lasts, or a dialog that wants an answer.

import { html } from "../../../gen/vendor/ui.js";
import {
  dismissInterruption,
  joinAsNewPlayer,
  leaveRoom,
  reloadPage,
  retryLoading,
  retryNow,
  useStore,
} from "../../state/index.js";
import { t } from "../../strings/index.js";
import { Button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";

export function Notices() {
  const notice = useStore((state) => state.notice);
  const link = useStore((state) => state.link);
  const loadFailed = useStore((state) => state.assets === "failed");
  const outside = useStore((state) => !state.room);
  const joining = outside && link.status === "connecting";
  const retry = (/** @type {() => unknown} */ action) =>
    html`<${Button} class="small gold" label=${t("retry")} onClick=${() => action()} />`;
  return html`
    <div class="notices" role="status">
      ${loadFailed && html`<p class="notice">${t("notice.load-failed")}${retry(retryLoading)}</p>`}
      ${joining && html`<p class="notice patient"><span class="spinner" />${t("notice.connecting")}</p>`}
      ${
        link.status === "retrying" &&
        html`
        <p class="notice">
          <span class="spinner" />
          <span>${t("notice.reconnecting")} ${link.trouble && t(`error.${link.trouble}`)}</span>
          ${retry(retryNow)}
          ${outside && html`<${Button} class="small" label=${t("cancel")} onClick=${() => leaveRoom()} />`}
        </p>
      `
      }
      ${
        notice &&
        html`
        <p class="notice" key=${notice.id} data-code=${notice.code}>
          ${notice.code === "copied" ? t("notice.copied") : t(`error.${notice.code}`)}
        </p>
      `
      }
    </div>
  `;
}

export function Interruption() {
  const interruption = useStore((state) => state.interruption);
  if (!interruption) return null;
  const { code } = interruption;
  return html`
    <${Dialog} title=${t("interruption.title")} onClose=${dismissInterruption}>
      <p class="dialog-text" role="alert" data-code=${code}>${t(`error.${code}`)}</p>
      <div class="dialog-buttons">
        ${
          code === "replaced" &&
          html`<${Button} class="gold" label=${t("interruption.rejoin")} onClick=${() => joinAsNewPlayer()} />`
        }
        ${code === "wrong-version" && html`<${Button} class="gold" label=${t("reload")} onClick=${() => reloadPage()} />`}
        <${Button} label=${t("ok")} onClick=${() => dismissInterruption()} />
      </div>
    <//>
  `;
}
