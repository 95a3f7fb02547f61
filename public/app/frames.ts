// The frame loop.

import { audio } from "../audio/index.ts";
import type { Board } from "../board/index.ts";
import { buzzFor } from "../input/buzz.ts";
import { driver, HudFeed } from "../play/index.ts";
import { sofaSeats } from "../store/selectors.ts";
import type { Match, State } from "../store/state.ts";
import { getState, update } from "../store/store.ts";
import { commentOn, lookingBack } from "./commentary.ts";
import { withSofa } from "./sofa.ts";

/**
 * Draws the match at the display's rate, until the signal. After each frame the window gets a
 * "bubble-frame" event with `{view, isWhole, scriptMs, corrections}`, for tests and the benchmark.
 * @returns once it has drawn a whole board
 */
export function runFrames(board: Board, match: Match, signal: AbortSignal) {
  const feed = new HudFeed(() => (getState().practice ? null : driver.ping()));
  let onWhole: (value?: unknown) => void;

  function frame(frameTime: number) {
    const state = getState();
    if (signal.aborted || state.match !== match) return;
    requestAnimationFrame(frame);
    const began = performance.now();
    const own = driver.view(frameTime);
    if (!own) return;
    const view = withSofa(own, frameTime);
    const shown = lookingBack(frameTime) ?? view;
    const options = {
      away: awaySeats(state),
      beside: sofaSeats(state),
      emotes: emotesBySeat(state),
      // Whoever looks back is looking for where the water went.
      guide: state.settings.guide || shown !== view,
    };
    board.draw(shown, options);
    const { isWhole } = board;
    if (isWhole) onWhole();
    audio.playEvents(shown.events, view.me);
    buzzFor(view);
    commentOn(view);
    const hud = feed.next(view, frameTime);
    if (hud) {
      if (hud.countdown !== null && hud.countdown !== state.hud?.countdown) {
        audio.effect(hud.countdown > 0 ? "countdown" : "start");
      }
      update({ hud });
    }
    const detail = {
      view,
      isWhole,
      scriptMs: performance.now() - began,
      corrections: () => driver.corrections(),
    };
    window.dispatchEvent(new CustomEvent("bubble-frame", { detail }));
  }

  requestAnimationFrame(frame);
  return new Promise((resolve) => {
    onWhole = resolve;
  });
}

function awaySeats({ room, match }: State) {
  const isAway = (member: number | null) => room?.members.some(({ id, away }) => away && id === member);
  return match?.roster.flatMap(({ member, seat }) => (isAway(member) ? [seat] : [])) ?? [];
}

const emotesBySeat = ({ emotes, match }: State) =>
  emotes.flatMap(
    ({ member, emote }) =>
      match?.roster.flatMap((it) => (it.member === member ? [{ seat: it.seat, emote }] : [])) ?? [],
  );
