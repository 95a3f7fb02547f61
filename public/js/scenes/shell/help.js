import { html } from "../../../gen/vendor/ui.js";
import { portraitUrl } from "../../figures/index.js";
import { useStore } from "../../state/index.js";
import { t } from "../../strings/index.js";
import { Dialog } from "../../ui/dialog.js";
import { Lettering } from "../../ui/text.js";
import { KeyGuide } from "./keys.js";
import { Legend } from "./legend.js";

/** @param {{onClose: () => void}} props */
export function Help({ onClose }) {
  const drawn = useStore((state) => state.assets === "ready");
  /** @param {"lay" | "trap" | "win"} step @param {unknown} picture */
  const card = (step, picture) => html`
    <li class="help-step well">
      <div class="help-picture">${picture}</div>
      <h3><${Lettering} icy text=${t(`help.${step}`)} /></h3>
      <p class="hint">${t(`help.${step}-text`)}</p>
    </li>
  `;
  const picture = (/** @type {string} */ url, classes = "") =>
    html`<img class=${classes} src=${url} alt="" />`;
  return html`
    <${Dialog} class="help" title=${t("help.title")} onClose=${onClose}>
      <ol class="help-steps">
        ${card("lay", [drawn && picture(portraitUrl("baobao", 0)), picture("/gen/art/pieces/bubble.svg", "help-bubble")])}
        ${card("trap", [drawn && picture(portraitUrl("pirate", 2, "trapped")), picture("/gen/art/pieces/sphere.svg", "help-sphere")])}
        ${card("win", drawn && picture(portraitUrl("baobao", 1, "win")))}
      </ol>
      <${KeyGuide} />
      ${drawn && html`<${Legend} />`}
      <p class="hint">${t("help.touch")}<br />${t("help.gamepad")}</p>
    <//>
  `;
}
