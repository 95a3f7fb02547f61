// The sounds of what happens on the board.

import { hiss, tone } from "./generators.ts";
import { BAND, phrase } from "./instruments.ts";
import { recording } from "./recording.ts";
import { cry } from "./voice.ts";
import { droplet, pop, spray } from "./water.ts";

export const BOARD_EFFECTS = {
  lay: recording({ seconds: 0.22, peak: 0.6 }, (out) => {
    tone(out, { wave: [1, 0.35, 0.1], hz: [420, 280, 520, 800], level: 1, hold: 0.05, decay: 0.12 });
    droplet(out, 0.06, 760, 0.25);
  }),
  burst: recording({ seconds: 0.65, peak: 0.75 }, (out) => {
    pop(out, 0.5);
    tone(out, { wave: [1, 0.4], hz: [210, 60], glide: 0.14, level: 0.6, decay: 0.28 });
    hiss(out, {
      hz: [700, 2400, 1500, 700],
      level: 1.6,
      attack: 0.012,
      hold: 0.12,
      sustain: 0.6,
      decay: 0.46,
    });
    spray(out, { at: 0.08, seconds: 0.46, count: 12, hz: 850, level: 0.25 });
  }),
  pick: recording({ seconds: 0.4, peak: 0.36 }, (out) => {
    droplet(out, 0, 620, 0.15);
    phrase(out, BAND.marimba, "A5 D6", { every: 0.06 });
    phrase(out, BAND.bells, "A6", { at: 0.12 });
  }),
  mount: recording({ seconds: 0.65, peak: 0.45 }, (out) => {
    tone(out, {
      wave: "triangle",
      hz: [200, 590],
      glide: 0.18,
      vibrato: { hz: 22, cents: 160 },
      level: 0.3,
      hold: 0.12,
      decay: 0.2,
    });
    phrase(out, BAND.steelpan, "D5 A5 D6", { at: 0.14, every: 0.07 });
  }),
  kick: recording({ seconds: 0.3, peak: 0.6 }, (out) => {
    tone(out, { hz: [300, 110], level: 1, attack: 0.001, decay: 0.08 });
    tone(out, {
      at: 0.02,
      wave: "triangle",
      hz: [320, 820],
      vibrato: { hz: 30, cents: 130 },
      level: 0.6,
      hold: 0.05,
      decay: 0.2,
    });
    hiss(out, { hz: [1200, 3500], q: 2, level: 0.5, attack: 0.03, decay: 0.2 });
  }),
  push: recording({ seconds: 0.32, peak: 0.4 }, (out) => {
    tone(out, {
      wave: "sawtooth",
      hz: [62, 84],
      filter: { type: "bandpass", hz: [420, 640], q: 3 },
      level: 1,
      attack: 0.02,
      hold: 0.14,
      decay: 0.08,
    });
    hiss(out, { hz: [600, 900], q: 2, level: 0.6, attack: 0.02, hold: 0.12, decay: 0.08 });
    tone(out, { at: 0.2, wave: "triangle", hz: [260, 170], level: 0.5, decay: 0.08 });
  }),
  trapped: recording({ seconds: 0.75, peak: 0.65 }, (out) => {
    // Glug, glug, going under.
    for (const [index, hz] of [520, 430, 350, 280].entries()) droplet(out, index * 0.1, hz, 0.8, 0.15);
    tone(out, {
      wave: "triangle",
      hz: [880, 300],
      vibrato: { hz: 13, cents: 200 },
      level: 0.35,
      attack: 0.04,
      hold: 0.4,
      decay: 0.28,
    });
  }),
  freed: recording({ seconds: 0.45, peak: 0.6 }, (out) => {
    pop(out, 0.8);
    tone(out, {
      at: 0.04,
      wave: [1, 0.2],
      hz: [500, 1500],
      glide: 0.2,
      level: 0.5,
      attack: 0.02,
      hold: 0.14,
      decay: 0.15,
    });
    spray(out, { at: 0.12, seconds: 0.24, count: 4, hz: 1400, level: 0.3 });
  }),
  rescued: recording({ seconds: 0.95, peak: 0.7 }, (out) => {
    pop(out, 0.3);
    phrase(out, BAND.steelpan, "D5 G5 A5 D6", { at: 0.04, every: 0.07 });
    phrase(out, BAND.bells, "A6 D7", { at: 0.32, every: 0.08 });
    // "Yay!"
    cry(out, { at: 0.34, seconds: 0.36, hz: [440, 600, 560], vowels: ["ee", "eh", "eh", "ee"], level: 0.45 });
  }),
  unseated: recording({ seconds: 0.5, peak: 0.42 }, (out) => {
    hiss(out, { hz: [2200, 600], level: 0.8, decay: 0.2 });
    tone(out, { wave: "triangle", hz: [700, 1000, 560, 300], level: 0.6, hold: 0.22, decay: 0.1 });
    tone(out, { at: 0.3, wave: [1, 0.4], hz: [220, 110], level: 0.8, decay: 0.14 });
  }),
  die: recording({ seconds: 0.85, peak: 0.75 }, (out) => {
    pop(out, 1);
    hiss(out, { hz: [3600, 1100], level: 0.6, decay: 0.35 });
    spray(out, { at: 0.04, seconds: 0.3, count: 6, hz: 1100, level: 0.25 });
    // "Wa-ow."
    cry(out, {
      at: 0.12,
      seconds: 0.55,
      hz: [520, 560, 400, 250],
      vowels: ["oo", "ah", "aw", "oo"],
      level: 1.8,
    });
  }),
};
