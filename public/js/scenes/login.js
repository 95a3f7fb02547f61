import { html, useEffect, useRef, useState } from "../../gen/vendor/ui.js";
import { Backdrop } from "../scenery/backdrop.js";
import { Logo } from "../scenery/logo.js";
import { changeSettings, declineInvite, enter, getState, useStore } from "../state/index.js";
import { rollName, t } from "../strings/index.js";
import { Button } from "../ui/button.js";
import { DialogButton } from "../ui/dialog-button.js";
import { submitText } from "../ui/text-form.js";
import { Help } from "./shell/help.js";
import { Tools } from "./shell/tools.js";

function NameForm() {
  const [name, setName] = useState(getState().settings.name);
  const invite = useStore((state) => state.invite);
  const busy = useStore((state) => state.busy !== null);
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  useEffect(() => {
    // On a phone, the keyboard would cover the welcome.
    if (getState().device !== "touch") field.current?.focus();
  }, []);
  return html`
    <form class="login-form panel" onSubmit=${submitText(enter)}>
      ${invite
        ? html`
          <div class="login-invite">
            <p>${t("login.invited", { code: invite })}</p>
            <${Button} class="small dark" label=${t("login.decline")} onClick=${() => declineInvite()} />
          </div>`
        : html`<p class="login-tagline">${t("login.tagline")}</p>`}
      <div class="login-name">
        <input ref=${field} class="field" value=${name} aria-label=${t("login.name")} placeholder=${t("login.placeholder")}
          autocomplete="nickname" spellcheck=${false} enterkeyhint="go"
          onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => setName(event.currentTarget.value)} />
        <${Button} round class="purple" icon="dice" label=${t("login.dice")} data-effect="dice"
          onClick=${() => setName(rollName(name))} />
      </div>
      <${Button} type="submit" class="gold big" label=${t("login.enter")} aria-busy=${busy} />
    </form>
  `;
}

export function Login() {
  const other = useStore((state) => (state.language === "zh" ? "en" : "zh"));
  return html`
    <${Backdrop} />
    <main class="scene login">
      <h1 class="login-logo"><${Logo} /></h1>
      <div class="login-frame frame"><${NameForm} /></div>
      <div class="login-extras">
        <${DialogButton} icon="help" label=${t("help.title")} dialog=${Help} />
        <${Button} icon="globe" label=${t("other-language")} lang=${other}
          onClick=${() => changeSettings({ language: other })} />
      </div>
      <${Tools} help=${false} />
    </main>
  `;
}
