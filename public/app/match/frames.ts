// The frame loop of a live match.

import { audio } from "../../audio/index.ts";
import { type Board, isLastStand } from "../../board/index.ts";
import { buzzFor } from "../../input/buzz.ts";
import { stepper } from "../../input/touch.ts";
import { type Driver, HudFeed } from "../../play/index.ts";
import { type MatchState, user, visit } from "../../store/index.ts";
import type { Sofa } from "../sofa.ts";
import { mayFollow } from "./camera.ts";
import { Commentary } from "./commentary.ts";
import { SlowMotion } from "./slow-motion.ts";

/** Where a frame's view comes from: the first player's prediction, and those of the others at this screen. */
export type Views = { driver: Driver; sofa: Sofa };

/**
 * Draws the match at the display's rate, until the signal. After each frame the window gets a
 * "bubble-frame" event with `{view, isWhole, scriptMs, corrections}`, for tests and the benchmark.
 * @returns once it has drawn a whole board
 */
export function runFrames(board: Board, match: MatchState, { driver, sofa }: Views, signal: AbortSignal) {
  const feed = new HudFeed(match.hud, () => (visit.practice ? null : driver.ping()));
  const commentary = new Commentary(match, driver);
  const slowMotion = new SlowMotion(match);
  const corrections = () => driver.corrections();
  const seatsOf = (members: (number | null)[]) =>
    match.roster.flatMap(({ member, seat }) => (member !== null && members.includes(member) ? [seat] : []));
  let onWhole: (value?: unknown) => void;

  function frame(frameTime: number) {
    if (signal.aborted || visit.match !== match) return;
    requestAnimationFrame(frame);
    const began = performance.now();
    const own = driver.view(frameTime);
    if (!own) return;
    const view = sofa.addTo(own, frameTime);
    stepper.follow(view, frameTime);
    const live = slowMotion.slow(view, frameTime);
    const shown = commentary.killCamView(frameTime) ?? live;
    board.allowCamera(mayFollow() && !isLastStand(view));
    if (!match.isController || !board.isWhole)
      board.draw(shown, {
        now: frameTime,
        closeUp: slowMotion.closeUp,
        away: seatsOf(visit.room?.members.flatMap(({ id, away }) => (away ? [id] : [])) ?? []),
        beside: seatsOf(visit.sofa.map(({ member }) => member)),
        emotes: visit.emotes
          .flatMap(({ member, emote }) => seatsOf([member]).map((seat) => ({ seat, emote })))
          .concat(visit.botEmotes),
        // Whoever watches the kill cam is looking for where the water went.
        guide: shown !== live ? "all" : user.settings.guide && "near",
      });
    const { isWhole } = board;
    if (isWhole) onWhole();
    audio.playEvents(shown.events, view.me);
    buzzFor(view);
    commentary.commentOn(view);
    const beat = feed.show(view, frameTime);
    if (beat) audio.effect(beat);
    const detail = { view, isWhole, scriptMs: performance.now() - began, corrections };
    window.dispatchEvent(new CustomEvent("bubble-frame", { detail }));
  }

  requestAnimationFrame(frame);
  return new Promise((resolve) => {
    onWhole = resolve;
  });
}
