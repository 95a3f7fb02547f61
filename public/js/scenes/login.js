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

/** Where the pips of each face go, on a grid of three by three. */
const FACES = [[0, 2, 4, 6, 8], [0, 4, 8], [0, 2, 3, 5, 6, 8], [2, 6], [0, 2, 6, 8], [4]];

/** @param {{onRoll: () => void}} props */
function Dice({ onRoll }) {
  const [rolls, setRolls] = useState(0);
  const roll = () => {
    setRolls(rolls + 1);
    onRoll();
  };
  const pips = FACES[rolls % FACES.length].map(
    (pip) => html`<circle cx=${6.5 + (pip % 3) * 5.5} cy=${6 + Math.floor(pip / 3) * 5.5} r="2.2" />`,
  );
  return html`
    <button type="button" class="button purple dice" aria-label=${t("login.dice")} title=${t("login.dice")}
      data-effect="dice" onClick=${roll}>
      <svg viewBox="0 0 24 24" aria-hidden="true" style=${{ rotate: `${rolls * 360 - 12}deg` }}>${pips}</svg>
    </button>
  `;
}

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
      ${
        invite
          ? html`
          <div class="login-invite">
            <p>${t("login.invited", { code: invite })}</p>
            <${Button} class="small dark" label=${t("login.decline")} onClick=${() => declineInvite()} />
          </div>`
          : html`<p class="login-tagline">${t("login.tagline")}</p>`
      }
      <div class="login-name">
        <input ref=${field} class="field" value=${name} aria-label=${t("login.name")} placeholder=${t("login.placeholder")}
          autocomplete="nickname" spellcheck=${false} enterkeyhint="go"
          onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => setName(event.currentTarget.value)} />
        <${Dice} onRoll=${() => setName(rollName(name))} />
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
