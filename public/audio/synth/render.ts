// Turns a score into one loop. Each distinct note is synthesized once, and then copied to wherever it falls.

import { addEcho, roomAnswer } from "./echo.ts";
import { hertz } from "./harmony.ts";
import type { Instrument } from "./instruments.ts";
import type { Note, Score } from "./score.ts";
import { add, samplesIn, seededNoise, silence, type Track } from "./track.ts";

/** It plays to its end, and then from `loopStart`, in seconds. */
export type Rendering = { channels: Track[]; loopStart: number };

/** Longer than the longest ring plus the room's echo. */
const TAIL_SECONDS = 2.5;
/** The share of its written length that a note is held for: the gap keeps repeated notes apart. */
const ARTICULATION = 0.8;

/** It yields after each small step. */
export function* renderTune({ chords, notes, stepSeconds, swing }: Score): Generator<void, Rendering> {
  const period = samplesIn(chords.length * stepSeconds);
  const channels = [0, 1].map(() => new Float32Array(period + samplesIn(TAIL_SECONDS)));
  const takeOf = takes(stepSeconds);
  for (const note of notes) {
    const start = samplesIn((note.step + (note.step % 2) * swing) * stepSeconds);
    const angle = ((note.instrument.pan + 1) * Math.PI) / 4;
    const take = takeOf(note);
    add(channels[0], take, start, note.level * Math.cos(angle));
    add(channels[1], take, start, note.level * Math.sin(angle));
    yield;
  }
  // Each channel has an echo of its own.
  const noise = seededNoise(7);
  for (const channel of channels) {
    yield* addEcho(channel, roomAnswer(noise));
    // The opening is laid again over the last notes' tail, and the loop returns to just after it.
    // So the end rings on into each repeat, while the very first pass starts from silence.
    add(channel, channel.subarray(0, channel.length - period), period);
  }
  return { channels, loopStart: TAIL_SECONDS };
}

/** Gives a note's sound, and makes each only once. */
function takes(stepSeconds: number) {
  const made = new Map<Instrument, Record<string, Track>>();
  return ({ instrument, pitch, steps }: Note) => {
    const hold = instrument.held ? steps * stepSeconds * ARTICULATION : 0;
    const known = made.get(instrument) ?? {};
    const key = `${pitch} ${hold}`;
    if (!known[key]) {
      known[key] = silence(hold + instrument.ring);
      instrument.play(known[key], hertz(pitch), hold);
      made.set(instrument, known);
    }
    return known[key];
  };
}
