import type { Loop } from "./buffers.ts";
import type { TuneName } from "./synth/worker.ts";

const FADE_SECONDS = 0.25;

/** Plays one tune at a time: the next starts only when the last has faded out. */
export class MusicPlayer {
  #out;
  #load;
  /** The latest request; a load that ends for any other is dropped. */
  #request: { tune: TuneName | null } = { tune: null };
  #playing: { source: AudioBufferSourceNode; fader: GainNode } | null = null;
  #silentAt = 0;
  #pace = 1;

  /** @param load null when the tune cannot be had */
  constructor(out: AudioNode, load: (tune: TuneName) => Promise<Loop | null>) {
    this.#out = out;
    this.#load = load;
  }

  /** Settles when the tune is scheduled, or has been overtaken by another request. */
  async play(tune: TuneName | null) {
    if (tune === this.#request.tune) return;
    const request = { tune };
    this.#request = request;
    this.#fadeOut();
    if (tune === null) return;

    const loop = await this.#load(tune);
    if (this.#request !== request) return;
    if (loop) this.#start(loop);
    // Forgetting a failed request lets the next one for the same tune try again.
    else this.#request = { tune: null };
  }

  /** How fast this tune and the next are played; 1 is as written. */
  setPace(pace: number) {
    this.#pace = pace;
    this.#playing?.source.playbackRate.setTargetAtTime(pace, this.#out.context.currentTime, FADE_SECONDS);
  }

  #start({ buffer, loopStart }: Loop) {
    const { context } = this.#out;
    const loopEnd = buffer.duration;
    const source = new AudioBufferSourceNode(context, {
      buffer,
      loop: true,
      loopStart,
      loopEnd,
      playbackRate: this.#pace,
    });
    const fader = new GainNode(context);
    source.connect(fader).connect(this.#out);
    source.onended = () => fader.disconnect();
    source.start(Math.max(context.currentTime, this.#silentAt));
    this.#playing = { source, fader };
  }

  #fadeOut() {
    if (!this.#playing) return;
    const { source, fader } = this.#playing;
    const now = this.#out.context.currentTime;
    this.#playing = null;
    // Still waiting for the tune before it to fade: it need never sound at all.
    if (now <= this.#silentAt) {
      source.stop();
      return;
    }
    this.#silentAt = now + FADE_SECONDS;
    fader.gain.setValueAtTime(1, now).linearRampToValueAtTime(0, this.#silentAt);
    source.stop(this.#silentAt);
  }
}
