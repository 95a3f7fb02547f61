// Pause, seek and speed: by pointer, and by key.

/** @import { Moment } from "./moments.js" */
/** @import { Playback } from "./playback.js" */

import { html } from "../../gen/vendor/ui.js";
import { isDialogOpen } from "../input/typing.js";
import { useWindow } from "../sharing/files.js";
import { Button } from "../ui/button.js";
import { Choice } from "../ui/choice.js";
import { shades } from "../ui/player.js";
import { timeAt } from "./moments.js";
import { JUMP, SPEEDS } from "./playback.js";
import { t } from "./strings.js";

/** @param {number} speed */
const speedName = (speed) => `${{ 0.25: "¼", 0.5: "½" }[speed] ?? speed}×`;

/** @param {Playback} playback @returns {Record<string, (() => void) | undefined>} */
function keysOf(playback) {
  const shift = (/** @type {number} */ gears) => () =>
    playback.setSpeed(SPEEDS[SPEEDS.indexOf(playback.speed) + gears] ?? playback.speed);
  const step = (/** @type {number} */ frames) => () => {
    playback.play(false);
    playback.seek(Math.round(playback.position) + frames);
  };
  return {
    Space: () => playback.play(),
    ArrowLeft: () => playback.seek(playback.position - JUMP),
    ArrowRight: () => playback.seek(playback.position + JUMP),
    ArrowUp: shift(1),
    ArrowDown: shift(-1),
    Comma: step(-1),
    Period: step(1),
    Home: () => playback.seek(0),
    End: () => playback.seek(playback.length),
  };
}

/** @param {Playback} playback */
function useKeys(playback) {
  const take = (/** @type {KeyboardEvent} */ event) => {
    if (isDialogOpen() || event.ctrlKey || event.metaKey || event.altKey) return undefined;
    const action = keysOf(playback)[event.code];
    if (action) event.preventDefault();
    return action;
  };
  useWindow("keydown", (event) => {
    const action = take(event);
    if (!event.repeat || event.code !== "Space") action?.();
  });
  // Space would also click the focused button, on its way up.
  useWindow("keyup", take);
}

/** @param {{playback: Playback, moments: Moment[], onResult: () => void}} props */
export function Controls({ playback, moments, onResult }) {
  const { length, playing, speed } = playback;
  const position = Math.min(Math.floor(playback.position), length);
  const hold = (/** @type {boolean} */ held) => () => {
    playback.held = held;
  };
  useKeys(playback);
  useWindow("pointerup", hold(false));
  useWindow("pointercancel", hold(false));
  const knockouts = moments
    .filter(({ kind }) => kind === "popped" || kind === "died")
    .map(
      ({ position, who }) =>
        html`<span class="timeline-mark" style=${{ ...shades(who.colour), "--at": position / length }} />`,
    );
  return html`
    <div class="replay-controls">
      <div class="timeline">
        <input class="slider" type="range" min="0" max=${length} value=${position} aria-label=${t("replay.position")}
          aria-valuetext=${timeAt(position)} style=${{ "--filled": `${(100 * position) / Math.max(length, 1)}%` }}
          onPointerDown=${hold(true)}
          onInput=${(/** @type {{target: HTMLInputElement}} */ { target }) => playback.seek(target.valueAsNumber)} />
        ${knockouts}
      </div>
      <p class="replay-time">${timeAt(position)} / ${timeAt(length)}</p>
      <div class="replay-keys">
        <${Button} round icon="rewind" label=${t("replay.back")} onClick=${keysOf(playback).ArrowLeft} />
        <${Button} round class="gold replay-play" icon=${playing ? "pause" : "play"}
          label=${t(playing ? "replay.pause" : "replay.play")} onClick=${() => playback.play()} />
        <${Button} round icon="skip" label=${t("replay.forward")} onClick=${keysOf(playback).ArrowRight} />
      </div>
      <${Button} round class="purple replay-result" icon="trophy" label=${t("replay.result")} onClick=${onResult} />
      <${Choice} label=${t("replay.speed")} options=${SPEEDS} value=${speed} show=${speedName}
        onChoose=${(/** @type {number} */ chosen) => playback.setSpeed(chosen)} />
    </div>
  `;
}
