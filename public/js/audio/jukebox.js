/** @import { Loop } from "./render.js" */
/** @import { TuneName } from "./tunes.js" */

const FADE_SECONDS = 0.25;

/** Plays one tune at a time: the next starts only when the last has faded out. */
export class Jukebox {
  #out;
  #load;
  /** @type {{tune: TuneName | null}} the latest request; a load that ends for any other is dropped */
  #request = { tune: null };
  /** @type {{source: AudioBufferSourceNode, fader: GainNode} | null} */
  #playing = null;
  #silentAt = 0;

  /**
   * @param {AudioNode} out
   * @param {(tune: TuneName) => Promise<Loop | null>} load null when the score cannot be fetched
   */
  constructor(out, load) {
    this.#out = out;
    this.#load = load;
  }

  /**
   * Settles when the tune is scheduled, or has been overtaken by another request.
   * @param {TuneName | null} tune
   */
  async play(tune) {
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

  /** @param {Loop} loop */
  #start({ buffer, loopStart }) {
    const { context } = this.#out;
    const loopEnd = buffer.duration;
    const source = new AudioBufferSourceNode(context, { buffer, loop: true, loopStart, loopEnd });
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
