// The sounds of the page around the board, up to GO.

import { hiss, tone } from "./generators.ts";
import { BAND, phrase } from "./instruments.ts";
import { recording } from "./recording.ts";
import { droplet, spray } from "./water.ts";

export const MENU_EFFECTS = {
  button: recording({ seconds: 0.12, peak: 0.35 }, (out) => droplet(out, 0, 560, 1, 0.07)),
  dice: recording({ seconds: 0.5, peak: 0.45 }, (out) => {
    for (const [index, at] of [0, 0.05, 0.11, 0.18, 0.27].entries()) {
      tone(out, {
        at,
        wave: "triangle",
        hz: [index % 2 ? 1250 : 950],
        level: 0.7,
        attack: 0.001,
        decay: 0.045,
      });
      hiss(out, { at, hz: [2800], q: 2, level: 0.8, attack: 0.001, decay: 0.02 });
    }
    droplet(out, 0.36, 760, 0.9);
  }),
  chat: recording({ seconds: 0.22, peak: 0.3 }, (out) => {
    droplet(out, 0, 700, 0.8);
    droplet(out, 0.08, 930, 1);
  }),
  error: recording({ seconds: 0.36, peak: 0.4 }, (out) => {
    const bump = { wave: [1, 0.5, 0.4, 0.15], level: 1, hold: 0.05 };
    tone(out, { ...bump, hz: [330, 300], decay: 0.07 });
    tone(out, { ...bump, at: 0.13, hz: [250, 200], decay: 0.15 });
  }),
  enter: recording({ seconds: 0.8, peak: 0.34 }, (out) => {
    spray(out, { at: 0, seconds: 0.2, count: 5, hz: 520, level: 0.15 });
    phrase(out, BAND.marimba, "G5 C6", { at: 0.06, every: 0.13 });
    phrase(out, BAND.bells, "E6 G6", { at: 0.19, every: 0.08 });
  }),
  countdown: recording({ seconds: 0.35, peak: 0.48 }, (out) => {
    droplet(out, 0, 300, 0.4, 0.05);
    tone(out, { wave: [1, 0.3, 0.15], hz: [587], level: 1, hold: 0.07, sustain: 0.7, decay: 0.24 });
  }),
  start: recording({ seconds: 0.85, peak: 0.6 }, (out) => {
    // Only D and A, which belong to the key of all three match tunes.
    tone(out, {
      wave: [1, 0.3, 0.15],
      hz: [880, 1175],
      glide: 0.04,
      level: 0.2,
      hold: 0.25,
      sustain: 0.6,
      decay: 0.5,
    });
    phrase(out, BAND.horn, "D4 A4 D5", { hold: 0.35 });
    hiss(out, { hz: [900, 5000], level: 0.2, attack: 0.03, decay: 0.6 });
    spray(out, { at: 0.15, seconds: 0.5, count: 7, hz: 1200, level: 0.08 });
  }),
};
