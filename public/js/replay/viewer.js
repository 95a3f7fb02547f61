// One replay on the match's own board and panel.

/** @import { Board } from "../board/index.js" */
/** @import { Tape } from "./tape.js" */

import { html, useLayoutEffect, useMemo, useState } from "../../gen/vendor/ui.js";
import { audio } from "../audio/index.js";
import { BOARD_ASPECT } from "../board/index.js";
import { PlayerList } from "../scenes/match/players.js";
import { Tools } from "../scenes/shell/tools.js";
import { CENTRED, useFittedBoard } from "../sharing/fitted-board.js";
import { closeTool, getState, useStore } from "../state/index.js";
import { clockTime, entrantName, mapName } from "../strings/index.js";
import { Button } from "../ui/button.js";
import { useLayout } from "../ui/layout.js";
import { Fitted, Lettering } from "../ui/text.js";
import { Controls } from "./controls.js";
import { Ending } from "./ending.js";
import { Moments, momentsOf } from "./moments.js";
import { Playback } from "./playback.js";
import { t } from "./strings.js";

/** Draws and sounds the replay at the display's rate. Returns the way to stop. @param {Board} board @param {Playback} playback */
function runFrames(board, playback) {
  let request = requestAnimationFrame(frame);
  let last = Infinity;

  /** @param {number} now */
  function frame(now) {
    request = requestAnimationFrame(frame);
    const counted = playback.hud?.countdown;
    const view = playback.advance(now - last);
    last = now;
    if (!view) return;
    board.draw(view, { reveal: true });
    audio.playEvents(view.events, view.me);
    const count = playback.hud?.countdown ?? null;
    if (playback.playing && count !== null && count !== counted)
      audio.effect(count > 0 ? "countdown" : "start");
  }

  playback.refresh();
  void board.warmUp();
  return () => cancelAnimationFrame(request);
}

/** @param {Tape} tape */
function usePlayback(tape) {
  const [, render] = useState({});
  const playback = useMemo(() => new Playback(tape), [tape]);
  playback.onChange = () => render({});
  useLayoutEffect(() => {
    audio.playTune(tape.map.theme);
    return () => {
      playback.dispose();
      // These share the tune that the store takes to be playing; any other scene has asked for its own.
      if (["lobby", "room", "editor"].includes(getState().scene)) audio.playTune("lobby");
    };
  }, [playback]);
  return playback;
}

/** Give it a new `key` with each tape. @param {{tape: Tape}} props */
export function Viewer({ tape }) {
  const { map, roster, seat } = tape;
  const wide = useLayout() === "wide";
  const touch = useStore((state) => state.device === "touch");
  const language = useStore((state) => state.language);
  const [ended, setEnded] = useState(false);
  const { canvas, board } = useFittedBoard(map.theme, roster, entrantName);
  const playback = usePlayback(tape);
  playback.onEnd = () => setEnded(true);
  useLayoutEffect(() => (board ? runFrames(board, playback) : undefined), [board, playback]);

  const { hud } = playback;
  const count = playback.playing ? (hud?.countdown ?? null) : null;
  const moments = useMemo(() => momentsOf(tape), [tape]);
  const passed = moments.filter(({ position }) => position <= playback.position).length;
  const watchFrom = (/** @type {number} */ position) => {
    setEnded(false);
    playback.seek(position);
    playback.play(true);
  };
  const showResult = () => {
    playback.play(false);
    setEnded(true);
  };
  // The slider moves thirty times a second; these two seldom need to.
  const players = useMemo(
    () => html`<${PlayerList} roster=${roster} seat=${seat} players=${hud?.players} />`,
    [hud?.players, language],
  );
  const highlights = useMemo(
    () => html`<${Moments} moments=${moments} passed=${passed} onSeek=${watchFrom} />`,
    [passed, language],
  );

  return html`
    <main class="scene match replay" style=${{ "--aspect": BOARD_ASPECT }}>
      <h1 class="unseen">${t("replay.title")}</h1>
      <div class="match-grid">
        <div class="match-stage">
          <canvas ref=${canvas} role="img" aria-label=${t("match.board", { map: mapName(map) })} width="0" height="0"
            style=${CENTRED} onClick=${() => playback.play()} />
          <div class="announcement">
            ${count !== null && html`<p class="countdown" key=${count} data-count=${count}><${Lettering} text=${count ? String(count) : t("match.go")} /></p>`}
          </div>
        </div>
        <div class="match-panel panel">
          <div class="match-bar">
            <div class="clock well">
              <span class="replay-label">
                <span class="tag red">${t("replay.title")}</span>
                ${wide && html`<${Fitted} text=${mapName(map)} />`}
              </span>
              <span class="clock-time" role="timer" aria-label=${t("match.time")}>${hud ? clockTime(hud.remaining) : "-:--"}</span>
            </div>
            <div class="match-menu">
              <${Tools} help=${false} />
              <${Button} round class="red" icon="door" label=${t("replay.leave")} onClick=${() => closeTool()} />
            </div>
          </div>
          ${players}
          <div class="match-talk">
            ${highlights}
            <${Controls} playback=${playback} moments=${moments} onResult=${showResult} />
            ${wide && !touch && html`<p class="hint">${t("replay.hint")}</p>`}
          </div>
        </div>
      </div>
      ${ended && html`<${Ending} tape=${tape} onAgain=${() => watchFrom(0)} onClose=${() => setEnded(false)} />`}
    </main>
  `;
}
