import { useEffect } from "preact/hooks";
import { cancelRebinding, changeSettings, resetKeys, startRebinding } from "../../app/index.ts";
import { canBuzz } from "../../input/buzz.ts";
import { CONTROLS, KEYS_PER_CONTROL, page, user } from "../../store/index.ts";
import { CONTROL_SIZES, type Control } from "../../store/settings.ts";
import { t } from "../../strings/index.ts";
import { Button } from "../../ui/button.tsx";
import { NamedChoice } from "../../ui/choice.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Lettering } from "../../ui/text.tsx";
import { BackupSetting } from "../storage/index.tsx";
import { keyName } from "./keys.tsx";

/** Each language is named in itself, so that it can be found from the other. */
const LANGUAGES = { auto: () => t("settings.auto"), zh: () => "中文", en: () => "English" };

function Volume({ channel }: { channel: "music" | "effects" }) {
  const percent = Math.round(user.settings[channel] * 100);
  const change = ({ currentTarget }: { currentTarget: HTMLInputElement }) =>
    changeSettings({ [channel]: currentTarget.valueAsNumber / 100 });
  return (
    <label class="setting">
      <span class="setting-name">{t(`settings.${channel}`)}</span>
      <input
        class="slider"
        type="range"
        min="0"
        max="100"
        step="5"
        value={percent}
        style={{ "--filled": `${percent}%` }}
        onInput={change}
      />
    </label>
  );
}

function Switch({ setting }: { setting: "guide" | "buzz" }) {
  return (
    <NamedChoice
      label={t(`settings.${setting}`)}
      options={[true, false]}
      value={user.settings[setting]}
      show={(on) => t(on ? "settings.on" : "settings.off")}
      onChoose={(on) => changeSettings({ [setting]: on })}
    />
  );
}

function TouchSettings() {
  const { hand, controlSize } = user.settings;
  return (
    <>
      <NamedChoice
        label={t("settings.hand")}
        options={["left", "right"] as const}
        value={hand}
        show={(option) => t(`settings.${option}`)}
        onChoose={(hand) => changeSettings({ hand })}
      />
      <NamedChoice
        label={t("settings.size")}
        options={CONTROL_SIZES}
        value={controlSize}
        show={(option) => t(`settings.${option}`)}
        onChoose={(controlSize) => changeSettings({ controlSize })}
      />
      {canBuzz() && <Switch setting="buzz" />}
    </>
  );
}

function bindingHint() {
  const { rebinding, rebound } = user;
  if (!rebound) return t(rebinding ? "settings.listening" : "settings.keys-hint");
  if (rebound.kind === "unbindable") return t("settings.unbindable", { key: keyName(rebound.code) });
  const other = t(`control.${rebound.other}`);
  if (rebound.kind === "last-key") return t("settings.last-key", { other });
  const [key, instead] = [rebound.code, rebound.instead ?? ""].map(keyName);
  return t(instead ? "settings.swapped" : "settings.moved", { key, other, instead });
}

function Binding({ control }: { control: Control }) {
  const codes = user.settings.keys[control];
  const listening = user.rebinding?.control === control ? user.rebinding.slot : null;
  const name = t(`control.${control}`);
  const slots = [...codes.map(keyName), null].slice(0, KEYS_PER_CONTROL).map((key, slot) => (
    <button
      type="button"
      class={`keycap ${key ? "" : "spare"}`}
      aria-pressed={listening === slot}
      aria-label={
        key ? t("settings.change-key", { control: name, key }) : t("settings.add-key", { control: name })
      }
      onClick={() => startRebinding(control, slot)}
    >
      {listening === slot ? "?" : (key ?? "+")}
    </button>
  ));
  return (
    <li class="setting">
      <span class="setting-name">{name}</span>
      <span class="keycaps">{slots}</span>
    </li>
  );
}

export function Settings({ onClose }: { onClose: () => void }) {
  const { language } = user.settings;
  const hint = bindingHint();
  const touch = page.device === "touch" || navigator.maxTouchPoints > 0;
  useEffect(() => cancelRebinding, []);
  return (
    <Dialog class="settings" title={t("settings.title")} onClose={onClose}>
      <Volume channel="music" />
      <Volume channel="effects" />
      <NamedChoice
        label={t("settings.language")}
        options={["auto", "zh", "en"] as const}
        value={language}
        show={(option) => LANGUAGES[option]()}
        onChoose={(option) => changeSettings({ language: option })}
      />
      <Switch setting="guide" />
      {touch && <TouchSettings />}
      <BackupSetting />
      <div class="row">
        <h3 class="heading">
          <Lettering icy text={t("settings.keys")} />
        </h3>
        <p class="hint grow" role="status">
          {hint}
        </p>
        <Button class="small" label={t("settings.reset")} onClick={() => resetKeys()} />
      </div>
      <ul class="bindings well">
        {CONTROLS.map((control) => (
          <Binding control={control} />
        ))}
      </ul>
    </Dialog>
  );
}
