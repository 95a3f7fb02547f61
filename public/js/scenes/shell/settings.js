/** @import { Control } from "../../state/settings.js" */

import { html, useEffect } from "../../../gen/vendor/ui.js";
import {
  CONTROLS,
  cancelRebinding,
  changeSettings,
  KEYS_PER_CONTROL,
  resetKeys,
  startRebinding,
  useStore,
} from "../../state/index.js";
import { t } from "../../strings/index.js";
import { Button } from "../../ui/button.js";
import { NamedChoice } from "../../ui/choice.js";
import { Dialog } from "../../ui/dialog.js";
import { Lettering } from "../../ui/text.js";
import { keyName } from "./keys.js";

/** Each language is named in itself, so that it can be found from the other. */
const LANGUAGES = { auto: () => t("settings.auto"), zh: () => "中文", en: () => "English" };

/** @param {{channel: "music" | "effects"}} props */
function Volume({ channel }) {
  const percent = useStore((state) => Math.round(state.settings[channel] * 100));
  const change = (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget }) =>
    changeSettings({ [channel]: currentTarget.valueAsNumber / 100 });
  return html`
    <label class="setting">
      <span class="setting-name">${t(`settings.${channel}`)}</span>
      <input class="slider" type="range" min="0" max="100" step="5" value=${percent}
        style=${{ "--filled": `${percent}%` }} onInput=${change} />
    </label>
  `;
}

/** @param {{control: Control}} props */
function Binding({ control }) {
  const codes = useStore((state) => state.settings.keys[control]);
  const listening = useStore(({ rebinding }) => (rebinding?.control === control ? rebinding.slot : null));
  const name = t(`control.${control}`);
  const slots = [...codes.map(keyName), null].slice(0, KEYS_PER_CONTROL).map(
    (key, slot) => html`
      <button type="button" class="keycap ${key ? "" : "spare"}" aria-pressed=${listening === slot}
        aria-label=${key ? t("settings.change-key", { control: name, key }) : t("settings.add-key", { control: name })}
        onClick=${() => startRebinding(control, slot)}>${listening === slot ? "?" : (key ?? "+")}</button>
    `,
  );
  return html`<li class="setting"><span class="setting-name">${name}</span><span class="keycaps">${slots}</span></li>`;
}

/** @param {{onClose: () => void}} props */
export function Settings({ onClose }) {
  const language = useStore((state) => state.settings.language);
  const listening = useStore((state) => state.rebinding !== null);
  useEffect(() => cancelRebinding, []);
  return html`
    <${Dialog} class="settings" title=${t("settings.title")} onClose=${onClose}>
      <${Volume} channel="music" />
      <${Volume} channel="effects" />
      <${NamedChoice} label=${t("settings.language")} options=${Object.keys(LANGUAGES)} value=${language}
        show=${(/** @type {typeof language} */ option) => LANGUAGES[option]()}
        onChoose=${(/** @type {typeof language} */ option) => changeSettings({ language: option })} />
      <div class="row">
        <h3 class="heading"><${Lettering} icy text=${t("settings.keys")} /></h3>
        <p class="hint grow" role="status">${t(listening ? "settings.listening" : "settings.keys-hint")}</p>
        <${Button} class="small" label=${t("settings.reset")} onClick=${() => resetKeys()} />
      </div>
      <ul class="bindings well">${CONTROLS.map((control) => html`<${Binding} control=${control} />`)}</ul>
    <//>
  `;
}
