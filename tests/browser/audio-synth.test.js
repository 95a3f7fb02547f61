// The synth's arithmetic, against the plain way of doing it. None of this needs a browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { addEcho } from "../../public/audio/synth/echo.ts";
import { tone } from "../../public/audio/synth/generators.ts";
import { peakOf, SAMPLE_RATE, seededNoise, silence, slide } from "../../public/audio/synth/track.ts";

/** How strong one frequency is in a second of sound. */
function strength(samples, hz) {
  const along = (wave) =>
    samples.reduce((sum, sample, index) => sum + sample * wave((2 * Math.PI * hz * index) / SAMPLE_RATE), 0);
  return (2 * Math.hypot(along(Math.cos), along(Math.sin))) / samples.length;
}

function steady(sound) {
  const track = silence(1.2);
  tone(track, { level: 1, hold: 1.1, decay: 0.05, ...sound });
  return track.subarray(SAMPLE_RATE / 20, SAMPLE_RATE / 20 + SAMPLE_RATE);
}

test("an echo is the room's answer to every sample, wherever the track ends among its blocks", () => {
  const noise = seededNoise(5);
  const answer = new Float32Array(24).map(noise);
  for (const length of [1, 39, 40, 41, 80, 81, 333]) {
    const dry = new Float32Array(length).map(noise);
    const wanted = dry.map((sample, at) =>
      answer.reduce((sum, gain, ago) => sum + gain * (dry[at - ago] ?? 0), sample),
    );
    const wet = dry.slice();
    Array.from(addEcho(wet, answer));
    assert.ok(peakOf(wet.map((sample, at) => sample - wanted[at])) < 1e-4, `${length} samples`);
  }
});

test("a slide goes by ratios, and stays at its last value", () => {
  const curve = slide(SAMPLE_RATE, [100, 400, 200], 0.5);
  const at = (seconds) => Math.round(curve[seconds * SAMPLE_RATE]);
  assert.deepEqual([0, 0.125, 0.25, 0.5, 0.9].map(at), [100, 200, 400, 200, 200]);
});

test("each wave has its own harmonics, at its own pitch", () => {
  const harmonicsOf = (wave) => {
    const [first, ...rest] = [440, 880, 1320].map((hz) => strength(steady({ wave, hz: [440] }), hz));
    return rest.map((level) => (level / first).toFixed(2)).join(" ");
  };
  assert.deepEqual(["sine", "square", "sawtooth", "triangle", [1, 0.7, 0.2]].map(harmonicsOf), [
    "0.00 0.00",
    "0.00 0.33",
    "0.50 0.33",
    "0.00 0.11",
    "0.70 0.20",
  ]);
});

test("a harmonic above what the samples can carry is left out, and does not fold back", () => {
  const samples = steady({ wave: "sawtooth", hz: [3000] });
  assert.ok(strength(samples, 15_000) > 0.1);
  assert.ok(strength(samples, SAMPLE_RATE - 18_000) < 1e-4);
});

test("a sound begins when it is told, reaches its level, and leaves silence", () => {
  const track = silence(1);
  tone(track, { at: 0.25, hz: [1000], level: 0.5, attack: 0.05, hold: 0.1, decay: 0.1 });
  const quarters = [0, 1, 2].map((quarter) => track.subarray(quarter * 8000, (quarter + 1) * 8000));
  assert.deepEqual(
    quarters.map((part) => peakOf(part).toFixed(3)),
    ["0.000", "0.500", "0.000"],
  );
});
