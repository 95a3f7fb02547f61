import { useEffect } from "preact/hooks";
import {
  cancelRebinding,
  changeSettings,
  resetButtons,
  resetKeys,
  startRebinding,
  startRebindingPad,
} from "../../app/index.ts";
import { canBuzz } from "../../input/buzz.ts";
import {
  buttonsOf,
  CONTROLS,
  KEYS_PER_CONTROL,
  PAD_CONTROLS,
  type Pad,
  page,
  user,
} from "../../store/index.ts";
import { type Settings as Chosen, CONTROL_SIZES, type Control } from "../../store/settings.ts";
import { onOrOff, t } from "../../strings/index.ts";
import { Button, currentLayout, Dialog, Heading, NamedChoice } from "../../ui/index.ts";
import { ThingsSetting } from "../storage/index.tsx";
import { buttonName, keyName } from "./keys.tsx";
import { LanguageSetting } from "./language.tsx";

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

type PickProps<Name extends keyof Chosen> = {
  name: Name;
  label: string;
  options: readonly Chosen[Name][];
  show: (option: Chosen[Name]) => string;
};

/** The choice of one setting. */
function Pick<Name extends keyof Chosen>(props: PickProps<Name>) {
  const change = (value: Chosen[Name]) => changeSettings({ [props.name]: value });
  return <NamedChoice {...props} value={user.settings[props.name]} onChoose={change} />;
}

const Switch = ({ name }: { name: "guide" | "camera" | "buzz" }) => (
  <Pick name={name} label={t(`settings.${name}`)} options={[true, false]} show={onOrOff} />
);

function TouchSettings() {
  const show = (option: Chosen["hand" | "controlSize"]) => t(`settings.${option}`);
  return (
    <>
      <Pick name="hand" label={t("settings.hand")} options={["left", "right"]} show={show} />
      <Pick name="controlSize" label={t("settings.size")} options={CONTROL_SIZES} show={show} />
      {canBuzz() && <Switch name="buzz" />}
    </>
  );
}

function bindingHint() {
  const { rebinding, rebound } = user;
  if (!rebound) return t(rebinding && "slot" in rebinding ? "settings.listening" : "settings.keys-hint");
  if (rebound.kind === "unbindable") return t("settings.unbindable", { key: keyName(rebound.code) });
  const other = t(`control.${rebound.other}`);
  if (rebound.kind === "last-key") return t("settings.last-key", { other });
  const [key, instead] = [rebound.code, rebound.instead ?? ""].map(keyName);
  return t(instead ? "settings.swapped" : "settings.moved", { key, other, instead });
}

function Binding({ control }: { control: Control }) {
  const codes = user.settings.keys[control];
  const { rebinding } = user;
  const listening = rebinding?.control === control && "slot" in rebinding ? rebinding.slot : null;
  const name = t(`control.${control}`);
  const slots = [...codes.map(keyName), null].slice(0, KEYS_PER_CONTROL).map((key, slot) => (
    <button
      type="button"
      class={`keycap ${key ? "" : "spare"}`}
      translate={false}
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

/** The buttons of one model of gamepad. */
function PadBindings({ pad: { number, model, standard } }: { pad: Pad }) {
  const { rebinding } = user;
  const listening = rebinding && "model" in rebinding && rebinding.model === model ? rebinding.control : null;
  const title = t("sofa.pad", { number: number + 1 });
  const rows = PAD_CONTROLS.map((control) => {
    const [name, key] = [t(`control.${control}`), buttonName(buttonsOf(model)[control], standard)];
    return (
      <li class="setting">
        <span class="setting-name">{name}</span>
        <span class="keycaps">
          <button
            type="button"
            class="keycap"
            translate={false}
            aria-pressed={listening === control}
            aria-label={`${title} ${t("settings.change-key", { control: name, key })}`}
            onClick={() => startRebindingPad(control, model)}
          >
            {listening === control ? "?" : key}
          </button>
        </span>
      </li>
    );
  });
  return (
    <>
      <div class="row" title={model}>
        <Heading as="h3" class="heading" icy text={title} />
        <p class="hint grow" role="status">
          {t(listening ? "settings.listening-pad" : "settings.pad-hint")}
        </p>
        <Button class="small" label={t("settings.reset-pad")} onClick={() => resetButtons(model)} />
      </div>
      <ul class="bindings pad-bindings well">{rows}</ul>
    </>
  );
}

export function Settings({ onClose }: { onClose: () => void }) {
  const touch = page.device === "touch" || navigator.maxTouchPoints > 0;
  useEffect(() => cancelRebinding, []);
  return (
    <Dialog class="settings" title={t("settings.title")} onClose={onClose}>
      <Volume channel="music" />
      <Volume channel="effects" />
      <LanguageSetting />
      <Switch name="guide" />
      {currentLayout() !== "wide" && <Switch name="camera" />}
      {touch && <TouchSettings />}
      <ThingsSetting />
      <div class="row">
        <Heading as="h3" class="heading" icy text={t("settings.keys")} />
        <p class="hint grow" role="status">
          {bindingHint()}
        </p>
        <Button class="small" label={t("settings.reset")} onClick={resetKeys} />
      </div>
      <ul class="bindings well">
        {CONTROLS.map((control) => (
          <Binding control={control} />
        ))}
      </ul>
      {page.pads
        .filter(({ model }, at, all) => all.findIndex((pad) => pad.model === model) === at)
        .map((pad) => (
          <PadBindings key={pad.model} pad={pad} />
        ))}
    </Dialog>
  );
}
