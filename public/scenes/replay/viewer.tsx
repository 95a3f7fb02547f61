// One replay on the match's own board and panel.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { audio } from "../../audio/index.ts";
import type { Board } from "../../board/index.ts";
import { BOARD_ASPECT } from "../../board/index.ts";
import { bossIds } from "../../gen/catalogue.ts";
import { currentScene, page, type ReplayFile, update } from "../../store/index.ts";
import { clockTime, entrantName } from "../../strings/index.ts";
import { Button, currentLayout, Fitted } from "../../ui/index.ts";
import { Briefing } from "../late.tsx";
import { Announcement } from "../match/announcements.tsx";
import { PlayerList } from "../match/players.tsx";
import { Tally } from "../match/tally.tsx";
import { CANVAS_PROPS, useFittedBoard } from "../sharing/fitted-board.ts";
import { CornerButtons } from "../shell/buttons.tsx";
import { mapTitle } from "../shell/map-title.ts";
import { Controls } from "./controls.tsx";
import { Ending } from "./ending.tsx";
import { KeepButtons } from "./keep-buttons.tsx";
import { Moments, momentsOf } from "./moments.tsx";
import { Playback } from "./playback.ts";
import { t } from "./strings.ts";
import { gapText } from "./timeline.ts";

/** A replay in the viewer, and where it was when the viewer last went. */
export type OpenReplay = { file: ReplayFile; position: number; fromShelf: boolean };

/** Draws and sounds the replay at the display's rate. Returns the way to stop. */
function runFrames(board: Board, playback: Playback) {
  let request = requestAnimationFrame(frame);
  let last = Infinity;

  function frame(now: number) {
    request = requestAnimationFrame(frame);
    const next = playback.advance(now - last);
    last = now;
    if (!next) return;
    board.draw(next.view);
    audio.playEvents(next.view.events, next.view.me);
    if (next.beat) audio.effect(next.beat);
  }

  playback.refresh();
  void board.warmUp();
  return () => cancelAnimationFrame(request);
}

function usePlayback(opened: OpenReplay) {
  const { replay } = opened.file;
  const playback = useMemo(() => new Playback(replay, opened.position), [opened]);
  useLayoutEffect(() => {
    const boss = replay.frames[0].world?.monsters?.find(({ species }) => bossIds.includes(species));
    audio.playTune(boss?.species ?? replay.map.theme);
    return () => {
      opened.position = Math.min(playback.position, playback.length);
      playback.dispose();
      // These share the tune that the store takes to be playing; any other scene has asked for its own.
      if (["lobby", "room", "editor", "replay"].includes(currentScene())) audio.playTune("lobby");
    };
  }, [playback]);
  return playback;
}

/** Give it a new `key` with each replay. */
export function Viewer({ opened, onLeave }: { opened: OpenReplay; onLeave: () => void }) {
  const { file } = opened;
  const { replay } = file;
  const { map, roster, seat } = replay;
  const wide = currentLayout() === "wide";
  const touch = page.device === "touch";
  const { canvas, board } = useFittedBoard(map.theme, roster, entrantName, undefined, replay.mode);
  const playback = usePlayback(opened);
  useLayoutEffect(() => (board ? runFrames(board, playback) : undefined), [board, playback]);

  const { hud } = playback;
  const moments = useMemo(() => momentsOf(replay, playback), [playback]);
  const gap = playback.timeline.gapJustBefore(playback.frame);
  const passed = moments.filter(({ position }) => position <= playback.frame).length;
  const watchFrom = (position: number) => {
    playback.ended = false;
    playback.seek(position);
    playback.play(true);
  };
  // The slider moves thirty times a second; this seldom needs to.
  const highlights = useMemo(
    () => <Moments moments={moments} passed={passed} onSeek={watchFrom} />,
    [passed],
  );

  return (
    <main class="scene match replay" style={{ "--aspect": BOARD_ASPECT }}>
      <h1 class="unseen">{t("replay.title")}</h1>
      <div class="match-grid board-grid">
        <div class="match-stage">
          <canvas
            ref={canvas}
            role="img"
            aria-label={t("match.board", { map: mapTitle(map) })}
            {...CANVAS_PROPS}
            onClick={() => playback.play()}
          />
          <Tally hud={hud} mode={replay.mode} roster={roster} />
          <div class="replay-gap" role="status">
            {gap && <p class="notice">{gapText(gap)}</p>}
          </div>
          {playback.playing && hud.goal && (
            <Briefing hud={hud} map={map} stageText={replay.stageText} roster={roster} />
          )}
          {playback.playing && <Announcement hud={hud} />}
        </div>
        <div class="match-panel column panel">
          <div class="match-bar row">
            <div class="clock well">
              <span class="replay-label">
                <span class="tag red">{t("replay.title")}</span>
                {wide && <Fitted text={mapTitle(map)} />}
              </span>
              <span class="clock-time" role="timer" aria-label={t("match.time")}>
                {hud.remaining === null ? "-:--" : clockTime(hud.remaining)}
              </span>
            </div>
            <div class="match-menu">
              <CornerButtons help={false} />
              <Button round class="red" icon="door" label={t("replay.leave")} onClick={onLeave} />
            </div>
          </div>
          <PlayerList roster={roster} seat={seat} players={hud.players} />
          <div class="match-talk column">
            {highlights}
            <Controls playback={playback} moments={moments}>
              <KeepButtons file={file} />
            </Controls>
            {wide && !touch && <p class="hint">{t("replay.hint")}</p>}
          </div>
        </div>
      </div>
      {playback.ended && (
        <Ending
          file={file}
          decision={playback.decision}
          onLeave={onLeave}
          onAgain={() => watchFrom(0)}
          onClose={() => update(playback, { ended: false })}
        />
      )}
    </main>
  );
}
