/** @import { ChatLine } from "../../../gen/types.js" */

import { html } from "../../../gen/vendor/ui.js";
import { sendChat, useStore } from "../../state/index.js";
import { t } from "../../strings/index.js";
import { Button } from "../../ui/button.js";
import { shades } from "../../ui/player.js";
import { submitText } from "../../ui/text-form.js";

/** @param {{line: ChatLine}} props */
function Line({ line }) {
  const colour = useStore(({ room }) => {
    const speaker = room?.members.find(({ id }) => line.kind === "said" && id === line.member);
    return speaker && speaker.seat !== null ? speaker.team : null;
  });
  if (line.kind !== "said") return html`<p class="chat-event">${t(`chat.${line.kind}`, line)}</p>`;
  return html`
    <p style=${colour === null ? undefined : shades(colour)}>
      <bdi class="chat-speaker">${t("chat.said", line)}</bdi><bdi>${line.text}</bdi>
    </p>
  `;
}

/** @param {{placeholder: string}} props */
export function Chat({ placeholder }) {
  const lines = useStore((state) => state.chat);
  return html`
    <section class="chat" aria-label=${t("chat.title")}>
      <div class="chat-log well scrolls" role="log" tabindex="0" aria-label=${t("chat.log")}>
        <div>${lines.map(({ id, line }) => html`<${Line} key=${id} line=${line} />`)}</div>
      </div>
      <form class="chat-form" onSubmit=${submitText(sendChat)}>
        <input class="field" data-chat-input aria-label=${t("chat.title")} placeholder=${placeholder}
          autocomplete="off" enterkeyhint="send" />
        <${Button} round type="submit" icon="send" label=${t("chat.send")} />
      </form>
    </section>
  `;
}
