// Which tune goes with which scene, and the effects that happen off the board.

import { audio } from "../audio/index.ts";
import type { EffectName } from "../audio/synth/effects.ts";
import type { State } from "../store/state.ts";
import { getState, watch } from "../store/store.ts";
import { errors } from "../strings/errors.ts";

const LAST_PHASE = 2;

function tuneFor({ scene, match, hud, assets, busy, invite }: State) {
  // On a slow phone, the tune must not hold up the way to a seat.
  if (scene === "login") return assets === "ready" && !(busy && invite) ? "login" : null;
  // The jingle has the result to itself.
  if (scene === "result") return null;
  return scene === "match" && match ? (hud?.boss?.species ?? match.map.theme) : "lobby";
}

export function followWithSound() {
  watch(
    ({ settings }) => settings,
    ({ muted, music, effects }) => audio.configure({ muted, music, effects }),
  );
  watch(
    ({ scene, hud }) =>
      scene === "match" && (hud?.tide || hud?.overtime || hud?.boss?.phase === LAST_PHASE) === true,
    (hurried) => audio.hurry(hurried),
  );
  watch(
    ({ emotes }) => emotes.at(-1),
    (emote) => emote && audio.effect("chat"),
  );
  watch(tuneFor, (tune) => audio.playTune(tune));
  watch(
    ({ result }) => result?.verdict,
    (verdict) => verdict && audio.effect(verdict),
  );
  watch(
    ({ entrances }) => entrances.at(-1),
    (entrance) => entrance && getState().scene !== "match" && audio.effect("enter"),
  );
  watch(
    ({ chat }) => chat.at(-1)?.line,
    (line) => line?.kind === "said" && line.member !== getState().me && audio.effect("chat"),
  );
  watch(
    ({ notice }) => notice,
    (notice) => notice && `error.${notice.code}` in errors && audio.effect("error"),
  );
  watch(
    ({ interruption }) => interruption,
    (interruption) => interruption && audio.effect("error"),
  );
  // Capturing, since the button's own handler may take it off the page.
  document.addEventListener("click", soundButton, { capture: true });
}

function soundButton({ target }: MouseEvent) {
  const button = target instanceof Element ? target.closest("button") : null;
  const effect = button && (button.dataset.effect ?? "button");
  if (effect && effect !== "none") audio.effect(effect as EffectName);
}
