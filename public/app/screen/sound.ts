// The big screen's sound. It is off until somebody asks, whatever the player at this computer has chosen for themself.

import { audio } from "../../audio/index.ts";
import type { EffectName } from "../../audio/synth/effects.ts";
import type { TuneName } from "../../audio/synth/worker.ts";
import { DEFAULT_SETTINGS, reactive, watch } from "../../store/index.ts";

export const sound = reactive({ isOn: false });

export function followSoundSwitch() {
  const { music, effects } = DEFAULT_SETTINGS;
  return watch(
    () => sound.isOn,
    (isOn) => audio.configure({ muted: !isOn, music, effects }),
  );
}

export const soundEffect = (name: EffectName) => audio.effect(name);

export function playTune(tune: TuneName | null, isHurried = false) {
  audio.hurry(isHurried);
  audio.playTune(tune);
}
