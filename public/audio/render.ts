// Turns a score into one looping buffer. Each distinct note is synthesized once and then copied
// to wherever it falls, which is many times faster than a graph of every note in the tune.

import type { Breathe } from "./breathing.ts";
import { hertz } from "./harmony.ts";
import type { Instrument } from "./instruments.ts";
import type { Note, Score } from "./score.ts";
import { MOST_TRACKS, record, SAMPLE_RATE, seededNoise } from "./synth.ts";

/** plays to its end, then from loopStart */
export type Loop = { buffer: AudioBuffer; loopStart: number };
/** one sound, and all who use it */
type Take = { pitch: number; hold: number; notes: Note[] };

/** Longer than the longest ring plus the room's echo. */
const TAIL_SECONDS = 2.5;
const ROOM_SECONDS = 1.1;
const ROOM_LEVEL = 0.3;
/** The share of its written length that a note is held for: the gap keeps repeated notes apart. */
const ARTICULATION = 0.8;

export async function renderTune(score: Score, breathe: Breathe): Promise<Loop> {
  const period = Math.round(score.chords.length * score.stepSeconds * SAMPLE_RATE);
  const length = period + TAIL_SECONDS * SAMPLE_RATE;
  const dry = new AudioBuffer({ numberOfChannels: 2, length, sampleRate: SAMPLE_RATE });
  for (const [instrument, takes] of takesOf(score)) {
    const waiting = [...takes.values()].sort((a, b) => a.hold - b.hold);
    while (waiting.length > 0)
      await recordInto(dry, score, instrument, waiting.splice(0, MOST_TRACKS), breathe);
  }

  // The opening is laid again over the last notes' tail, and the loop returns to just after it.
  // So the end rings on into each repeat, while the very first pass starts from silence.
  const buffer = await inRoom(dry, breathe);
  for (const channel of [0, 1]) {
    const samples = buffer.getChannelData(channel);
    add(samples, samples.subarray(0, length - period), period, 1);
  }
  return { buffer, loopStart: TAIL_SECONDS };
}

function takesOf({ notes, stepSeconds }: Score) {
  const byInstrument = new Map<Instrument, Map<string, Take>>();
  for (const note of notes) {
    const { instrument, pitch } = note;
    const hold = instrument.held ? note.steps * stepSeconds * ARTICULATION : 0;
    const key = `${pitch} ${hold}`;
    const takes = byInstrument.get(instrument) ?? new Map();
    const take = takes.get(key) ?? { pitch, hold, notes: [] };
    take.notes.push(note);
    byInstrument.set(instrument, takes.set(key, take));
  }
  return byInstrument;
}

function startOf({ step }: Note, { stepSeconds, swing }: Score) {
  return Math.round((step + (step % 2) * swing) * stepSeconds * SAMPLE_RATE);
}

async function recordInto(
  mix: AudioBuffer,
  score: Score,
  { play, ring, pan }: Instrument,
  takes: Take[],
  breathe: Breathe,
) {
  const recording = await record(
    Math.max(...takes.map(({ hold }) => hold)) + ring,
    takes.map(
      ({ pitch, hold }) =>
        (out) =>
          play(out, hertz(pitch), hold, 0),
    ),
    breathe,
  );
  const angle = ((pan + 1) * Math.PI) / 4;
  for (const [track, { hold, notes }] of takes.entries()) {
    const samples = recording.getChannelData(track).subarray(0, (hold + ring) * SAMPLE_RATE);
    for (const note of notes) {
      await breathe();
      const start = startOf(note, score);
      add(mix.getChannelData(0), samples, start, note.level * Math.cos(angle));
      add(mix.getChannelData(1), samples, start, note.level * Math.sin(angle));
    }
  }
}

function add(target: Float32Array, samples: Float32Array, start: number, gain: number) {
  const onto = target.subarray(start, start + samples.length);
  for (let index = 0; index < onto.length; index++) onto[index] += samples[index] * gain;
}

async function inRoom(dry: AudioBuffer, breathe: Breathe) {
  await breathe();
  const echo = roomEcho();
  await breathe();
  const context = new OfflineAudioContext(2, dry.length, SAMPLE_RATE);
  const source = new AudioBufferSourceNode(context, { buffer: dry });
  source.connect(context.destination);
  source
    // An echoing bass only muddies the rest.
    .connect(new BiquadFilterNode(context, { type: "highpass", frequency: 300 }))
    .connect(new ConvolverNode(context, { buffer: echo, disableNormalization: true }))
    .connect(context.destination);
  source.start();
  return context.startRendering();
}

/** A small wooden room's answer to a click: dull noise that dies away, different in each ear. */
function roomEcho() {
  const length = Math.round(ROOM_SECONDS * SAMPLE_RATE);
  const echo = new AudioBuffer({ numberOfChannels: 2, length, sampleRate: SAMPLE_RATE });
  const noise = seededNoise(7);
  // Brings the echo's energy to about 1 before ROOM_LEVEL applies.
  const scale = ROOM_LEVEL * Math.sqrt(42 / length);
  for (const channel of [0, 1]) {
    const samples = echo.getChannelData(channel);
    let dulled = 0;
    for (let index = 0.015 * SAMPLE_RATE; index < length; index++) {
      dulled += (noise() - dulled) * 0.45;
      samples[index] = dulled * scale * Math.exp((-7 * index) / length);
    }
  }
  return echo;
}
