// The frame loops of a watched match and of a highlight.

import { audio } from "../../audio/index.ts";
import type { Board } from "../../board/index.ts";
import { TICKS_PER_SECOND } from "../../gen/catalogue.ts";
import type { View } from "../../gen/types.js";
import { ReplayDecoder } from "../../gen/wasm/bubble_page.js";
import { HudFeed } from "../../play/index.ts";
import type { Highlight, WatchedMatch } from "../../store/watch.ts";
import type { Watch } from "./index.ts";

/** It is read for every frame. `everyMs` is the least time between two that are drawn. */
export type Showing = { options?: Parameters<Board["draw"]>[1]; sound?: boolean; everyMs?: number };

/** A highlight slows down for so many ticks on either side of its climax. */
const SLOW_TICKS = 12;
const SLOW_SPEED = 0.4;
/** After a stall, or in a tab that was hidden, it goes on from where it was. */
const LONGEST_STEP_MS = 110;

function eachFrame(signal: AbortSignal, frame: (now: number) => void) {
  requestAnimationFrame((now) => {
    if (signal.aborted) return;
    eachFrame(signal, frame);
    frame(now);
  });
}

export function runWatched(
  board: Board,
  { driver, state }: Watch,
  match: WatchedMatch,
  showing: () => Showing,
  signal: AbortSignal,
) {
  const feed = new HudFeed(match.hud);
  let drawnAt = -Infinity;
  void board.warmUp(match.mode);
  eachFrame(signal, (now) => {
    const { options, sound, everyMs = 0 } = showing();
    const view = state.match === match && now - drawnAt >= everyMs && driver.view(now);
    if (!view) return;
    drawnAt = now;
    const isAway = (member: number | null) =>
      state.room?.members.some(({ id, away }) => id === member && away);
    const away = match.roster.flatMap(({ member, seat }) => (isAway(member) ? [seat] : []));
    board.draw(view, { now, away, emotes: state.emotes, ...options });
    const beat = feed.show(view, now);
    if (sound) audio.playEvents(view.events, null);
    if (sound && beat) audio.effect(beat);
  });
}

/** It waits at its first frame until the board is whole. */
export function runHighlight(
  board: Board,
  { frames, from, to, climax, mode }: Highlight,
  showing: () => Showing,
  onEnd: () => void,
  signal: AbortSignal,
) {
  const decoder = new ReplayDecoder(frames);
  signal.addEventListener("abort", () => decoder.free());
  let position = from;
  let last: number | null = null;
  void board.warmUp(mode);
  eachFrame(signal, (now) => {
    if (position >= to) return;
    const isSlow = Math.abs(position - climax.position) < SLOW_TICKS;
    const elapsed = Math.min(now - (last ?? now), LONGEST_STEP_MS);
    position += (elapsed / 1000) * TICKS_PER_SECOND * (isSlow ? SLOW_SPEED : 1);
    const view: View = JSON.parse(decoder.view(position));
    const { options, sound } = showing();
    board.draw(view, { now, closeUp: isSlow ? climax.cell : undefined, ...options });
    if (last !== null || board.isWhole) last = now;
    if (sound) audio.playEvents(view.events, null);
    if (position >= to) onEnd();
  });
}
