import { useEffect } from "preact/hooks";
import { cancelRebinding, changeSettings, resetKeys, startRebinding } from "../../app/index.ts";
import { CONTROLS, KEYS_PER_CONTROL, useStore } from "../../store/index.ts";
import type { Control } from "../../store/settings.ts";
import { t } from "../../strings/index.ts";
import { Button } from "../../ui/button.tsx";
import { NamedChoice } from "../../ui/choice.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Lettering } from "../../ui/text.tsx";
import { BackupSetting } from "../keeping/index.tsx";
import { keyName } from "./keys.tsx";

/** Each language is named in itself, so that it can be found from the other. */
const LANGUAGES = { auto: () => t("settings.auto"), zh: () => "中文", en: () => "English" };

function Volume({ channel }: { channel: "music" | "effects" }) {
  const percent = useStore((state) => Math.round(state.settings[channel] * 100));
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

function Binding({ control }: { control: Control }) {
  const codes = useStore((state) => state.settings.keys[control]);
  const listening = useStore(({ rebinding }) => (rebinding?.control === control ? rebinding.slot : null));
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
  const language = useStore((state) => state.settings.language);
  const listening = useStore((state) => state.rebinding !== null);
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
      <BackupSetting />
      <div class="row">
        <h3 class="heading">
          <Lettering icy text={t("settings.keys")} />
        </h3>
        <p class="hint grow" role="status">
          {t(listening ? "settings.listening" : "settings.keys-hint")}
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
