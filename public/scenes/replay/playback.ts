// Where a replay has got to, and how fast it goes. Positions are in frames, thirty to the second.

import { clamp } from "../../board/grid.ts";
import { TICKS_PER_SECOND } from "../../gen/catalogue.ts";
import type { Decision, Moment, View } from "../../gen/types.js";
import { HudFeed } from "../../play/hud.ts";
import { Hud, type Replay, reactive } from "../../store/index.ts";
import { decoderOf } from "./decoder.ts";
import { Timeline } from "./timeline.ts";

export const SPEEDS = [0.25, 0.5, 1, 2, 4];
/** What the arrows and the buttons beside "play" move by. */
export const JUMP = 5 * TICKS_PER_SECOND;

/** The board runs on this long past the last frame, for the last pop. */
const LINGER = 1.5 * TICKS_PER_SECOND;
/** After a stall, or in a tab that was hidden, the replay goes on from where it was. */
const LONGEST_STEP_MS = 110;

export class Playback {
  position = 0;
  /** The position in whole frames, which is all that the controls follow. */
  frame = 0;
  speed = 1;
  playing = true;
  /** While the slider is held, time waits for it. */
  held = false;
  /** Its result is shown. */
  ended = false;
  hud = reactive(new Hud());
  /** The last position. */
  length;
  timeline;
  readonly decision: Decision | undefined;
  #decoder;
  #seat;
  #feed = new HudFeed(this.hud);
  #jumped = true;

  constructor(replay: Replay, position: number) {
    this.position = position;
    this.frame = Math.floor(position);
    this.timeline = new Timeline(replay);
    this.#decoder = decoderOf(replay);
    this.#seat = replay.seat ?? undefined;
    this.length = this.#decoder.ticks();
    const decision = this.#decoder.decision();
    this.decision = decision ? JSON.parse(decision) : undefined;
    reactive(this);
  }

  moments(): Moment[] {
    return JSON.parse(this.#decoder.moments());
  }

  /** What the match's clock reads there. Playback goes on as after a seek. */
  clockAt(position: number) {
    this.#jumped = true;
    return Math.ceil((JSON.parse(this.#decoder.view(position, this.#seat)) as View).remaining);
  }

  /** Playing from the very end starts again. */
  play(playing: boolean = !this.playing) {
    if (playing && this.position >= this.length + LINGER) this.seek(0);
    this.playing = playing;
  }

  seek(position: number) {
    this.position = clamp(position, 0, this.length);
    this.frame = Math.floor(this.position);
    this.#feed = new HudFeed(this.hud);
    this.#jumped = true;
  }

  /** Makes the next `advance` give a view even in a pause, as for a new board. */
  refresh() {
    this.#jumped = true;
  }

  /** The view after so much real time, and the sound of its countdown; or null if it is as it was. */
  advance(elapsedMs: number) {
    const moving = this.playing && !this.held;
    if (!moving && !this.#jumped) return null;
    if (moving)
      this.position += (clamp(elapsedMs, 0, LONGEST_STEP_MS) / 1000) * TICKS_PER_SECOND * this.speed;

    const view: View = JSON.parse(this.#decoder.view(this.position, this.#seat));
    if (this.#jumped) view.events = [];
    this.#jumped = false;
    this.frame = Math.floor(this.position);
    const beat = this.#feed.show(view, (this.position / TICKS_PER_SECOND) * 1000);
    if (moving && this.position >= this.length + LINGER) this.end();
    return { view, beat: this.playing ? beat : null };
  }

  end() {
    this.playing = false;
    this.ended = true;
  }

  dispose() {
    this.#decoder.free();
  }
}
