import { peakOf, silence, type Track } from "./track.ts";

/** The share of a recording that is faded out, so that a bell cut short does not click. */
const FADE = 0.15;

/** The way to record what `play` plays. It is scaled to `peak`, which ranks it among the other effects. */
export function recording({ seconds, peak }: { seconds: number; peak: number }, play: (out: Track) => void) {
  return () => {
    const track = silence(seconds);
    play(track);
    const gain = peak / peakOf(track);
    for (let index = 0; index < track.length; index++)
      track[index] *= gain * Math.min(1, (1 - (index + 1) / track.length) / FADE);
    return track;
  };
}
