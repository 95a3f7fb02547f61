// Which tune goes with which scene, and the effects that happen off the board.

import { audio } from "../audio/index.ts";
import type { EffectName } from "../audio/synth/effects.ts";
import { currentScene, login, page, user, visit, watch } from "../store/index.ts";
import { errors } from "../strings/errors.ts";

const LAST_PHASE = 2;

function tuneFor() {
  const scene = currentScene();
  // On a slow phone, the tune must not hold up the way to a seat.
  if (scene === "login") return page.loaded && !(page.busy && login.invite) ? "login" : null;
  // The jingle has the result to itself.
  if (scene === "result") return null;
  return scene === "match" && visit.match
    ? (visit.match.hud.boss?.species ?? visit.match.map.theme)
    : "lobby";
}

function isHurried() {
  const hud = currentScene() === "match" && visit.match?.hud;
  return hud ? hud.tide || hud.overtime || hud.boss?.phase === LAST_PHASE : false;
}

const soundEach = (select: () => unknown, effect: EffectName) =>
  watch(select, (news) => news && audio.effect(effect));

export function followWithSound() {
  watch(
    () => user.settings,
    ({ muted, music, effects }) => audio.configure({ muted, music, effects }),
  );
  watch(isHurried, (hurried) => audio.hurry(hurried));
  soundEach(() => visit.emotes.at(-1), "chat");
  watch(tuneFor, (tune) => audio.playTune(tune));
  watch(
    () => visit.result?.verdict,
    (verdict) => verdict && audio.effect(verdict),
  );
  watch(
    () => visit.entrances.at(-1),
    (entrance) => entrance && currentScene() !== "match" && audio.effect("enter"),
  );
  watch(
    () => visit.chat.at(-1)?.line,
    (line) => line?.kind === "said" && line.member !== visit.me && audio.effect("chat"),
  );
  watch(
    () => page.notice,
    (notice) => notice && `error.${notice.code}` in errors && audio.effect("error"),
  );
  soundEach(() => page.interruption, "error");
  // Capturing, since the button's own handler may take it off the page.
  document.addEventListener("click", soundButton, { capture: true });
}

function soundButton({ target }: MouseEvent) {
  const button = target instanceof Element ? target.closest("button") : null;
  const effect = button && (button.dataset.effect ?? "button");
  if (effect && effect !== "none") audio.effect(effect as EffectName);
}
