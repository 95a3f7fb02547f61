// The room that the band plays in.

import { filtered } from "./filter.ts";
import { add, samplesIn, silence, type Track } from "./track.ts";

const ROOM_SECONDS = 1.1;
const ROOM_LEVEL = 0.3;
const FIRST_ECHO_SECONDS = 0.015;

/** A small wooden room's answer to a click: dull noise that dies away. */
export function roomAnswer(noise: () => number) {
  const answer = silence(ROOM_SECONDS);
  // Brings its energy to about 1 before ROOM_LEVEL applies.
  const scale = ROOM_LEVEL * Math.sqrt(42 / answer.length);
  for (let index = samplesIn(FIRST_ECHO_SECONDS), dulled = 0; index < answer.length; index++) {
    dulled += (noise() - dulled) * 0.45;
    answer[index] = dulled * scale * Math.exp((-7 * index) / answer.length);
  }
  // An echoing bass only muddies the rest.
  return filtered(answer, { type: "highpass", hz: [300], q: 1 });
}

/** Adds the answer to each sample of the track, which is quickest done by multiplying their spectra. */
export function* addEcho(track: Track, answer: Track) {
  const size = 2 ** Math.ceil(Math.log2(2 * answer.length));
  const block = size - answer.length;
  const padded = (part: Track) => {
    const whole = new Float32Array(size);
    whole.set(part);
    return whole;
  };
  const [roomReal, roomImaginary] = [padded(answer), new Float32Array(size)];
  transform(roomReal, roomImaginary);

  // Two blocks go as one, the second as its imaginary part. The last go first, so that no echo is echoed.
  for (let start = track.length - (track.length % (2 * block)); start >= 0; start -= 2 * block) {
    const [real, imaginary] = [start, start + block].map((at) => padded(track.subarray(at, at + block)));
    transform(real, imaginary);
    for (let bin = 0; bin < size; bin++) {
      const product = real[bin] * roomReal[bin] - imaginary[bin] * roomImaginary[bin];
      imaginary[bin] = real[bin] * roomImaginary[bin] + imaginary[bin] * roomReal[bin];
      real[bin] = product;
    }
    // With the parts swapped, the transform undoes itself.
    transform(imaginary, real);
    add(track, real, start, 1 / size);
    add(track, imaginary, start + block, 1 / size);
    yield;
  }
}

/** The fast Fourier transform, in place. */
function transform(real: Track, imaginary: Track) {
  reverseIndexBits(real);
  reverseIndexBits(imaginary);
  for (let half = 1; half < real.length; half *= 2) {
    const [stepCos, stepSin] = [Math.cos(Math.PI / half), Math.sin(Math.PI / half)];
    for (let group = 0; group < real.length; group += 2 * half) {
      for (let low = group, cos = 1, sin = 0; low < group + half; low++) {
        const high = low + half;
        const x = real[high] * cos + imaginary[high] * sin;
        const y = imaginary[high] * cos - real[high] * sin;
        real[high] = real[low] - x;
        imaginary[high] = imaginary[low] - y;
        real[low] += x;
        imaginary[low] += y;
        const turned = cos * stepCos - sin * stepSin;
        sin = sin * stepCos + cos * stepSin;
        cos = turned;
      }
    }
  }
}

/** Swaps each value with the one whose index has the same bits, backwards. */
function reverseIndexBits(values: Track) {
  for (let index = 1, reversed = 0; index < values.length; index++) {
    let bit = values.length >> 1;
    for (; reversed & bit; bit >>= 1) reversed ^= bit;
    reversed ^= bit;
    if (index >= reversed) continue;
    const value = values[index];
    values[index] = values[reversed];
    values[reversed] = value;
  }
}
