// The sounds of tools, status effects and the ground.

import { chime, hiss, tone } from "./generators.ts";
import { BAND, phrase } from "./instruments.ts";
import { recording } from "./recording.ts";
import { cry } from "./voice.ts";
import { spray } from "./water.ts";

export const TOY_EFFECTS = {
  glove: recording({ seconds: 0.45, peak: 0.55 }, (out) => {
    tone(out, { wave: [1, 0.5], hz: [240, 90], level: 1, attack: 0.001, decay: 0.1 });
    tone(out, { at: 0.04, hz: [500, 1100, 620], level: 0.4, attack: 0.03, hold: 0.22, decay: 0.12 });
  }),
  dart: recording({ seconds: 0.25, peak: 0.45 }, (out) => {
    hiss(out, { hz: [5200, 1800], q: 5, level: 1, attack: 0.02, decay: 0.2 });
    tone(out, { hz: [2100, 1300], level: 0.08, decay: 0.16 });
  }),
  shield: recording({ seconds: 0.7, peak: 0.5 }, (out) => {
    tone(out, { wave: "triangle", hz: [220, 440], glide: 0.12, level: 0.2, hold: 0.15, decay: 0.4 });
    phrase(out, BAND.steelpan, "A4 E5 A5", { every: 0.04 });
  }),
  spring: recording({ seconds: 0.45, peak: 0.5 }, (out) => {
    const vibrato = { hz: 26, cents: 380 };
    tone(out, { wave: [1, 0.6, 0.3], hz: [150, 520], glide: 0.3, vibrato, level: 1, hold: 0.2, decay: 0.22 });
  }),
  banana: recording({ seconds: 0.2, peak: 0.55 }, (out) => {
    tone(out, { wave: "triangle", hz: [420, 140], level: 1, decay: 0.1 });
    hiss(out, { hz: [1500, 500], q: 3, level: 0.9, decay: 0.15 });
  }),
  slip: recording({ seconds: 0.55, peak: 0.3 }, (out) => {
    tone(out, {
      hz: [600, 1700, 1300, 500],
      vibrato: { hz: 11, cents: 90 },
      level: 1,
      hold: 0.35,
      decay: 0.15,
    });
  }),
  imp: recording({ seconds: 0.6, peak: 0.5 }, (out) => {
    // "Hee, hee, hee."
    for (const [index, hz] of [760, 680, 590].entries())
      cry(out, { at: index * 0.15, seconds: 0.12, hz: [hz, hz * 0.85], vowels: ["ee", "eh"], level: 1 });
  }),
  star: recording({ seconds: 0.9, peak: 0.55 }, (out) => {
    phrase(out, BAND.marimba, "D5 F#5 A5 D6 F#6", { every: 0.05 });
    phrase(out, BAND.bells, "A6 D7 A6 D7", { at: 0.25, every: 0.07 });
  }),
  warp: recording({ seconds: 0.45, peak: 0.32 }, (out) => {
    tone(out, {
      wave: [1, 0, 0.3],
      hz: [900, 240, 1500],
      vibrato: { hz: 34, cents: 240 },
      level: 1,
      hold: 0.22,
      decay: 0.18,
    });
  }),
  clang: recording({ seconds: 0.5, peak: 0.55 }, (out) => {
    chime(out, 540, [
      [1, 1, 0.4],
      [1.47, 0.7, 0.3],
      [2.56, 0.5, 0.2],
    ]);
  }),
  cannon: recording({ seconds: 0.8, peak: 0.75 }, (out) => {
    tone(out, { wave: [1, 0.5, 0.2], hz: [150, 45], glide: 0.2, level: 1, attack: 0.002, decay: 0.4 });
    hiss(out, { hz: [500, 1900, 900], level: 1.5, attack: 0.02, hold: 0.2, decay: 0.5 });
    spray(out, { at: 0.15, seconds: 0.5, count: 9, hz: 700, level: 0.2 });
  }),
};
