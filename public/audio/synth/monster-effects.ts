// The voices of the monsters that have their own, and the sounds of a boss's fight.

import { hiss, tone } from "./generators.ts";
import { BAND, phrase } from "./instruments.ts";
import { recording } from "./recording.ts";
import { pop } from "./water.ts";

export const MONSTER_EFFECTS = {
  /** Three breaths into a balloon. */
  swell: recording({ seconds: 0.7, peak: 0.45 }, (out) => {
    for (const [breath, hz] of [240, 330, 450].entries()) {
      const at = 0.2 * breath;
      tone(out, { at, wave: [1, 0.4, 0.2], hz: [hz, 1.5 * hz], level: 1, attack: 0.03, decay: 0.24 });
      hiss(out, { at, hz: [900, 1800], level: 0.3, attack: 0.03, decay: 0.15 });
    }
  }),
  snap: recording({ seconds: 0.5, peak: 0.6 }, (out) => {
    for (const at of [0, 0.13, 0.26]) {
      tone(out, { at, wave: [1, 0.3, 0.5], hz: [880, 520], level: 1, attack: 0.001, decay: 0.13 });
      hiss(out, { at, hz: [3200], level: 0.5, attack: 0.001, decay: 0.04 });
    }
  }),
  rattle: recording({ seconds: 0.75, peak: 0.5 }, (out) => {
    for (let shake = 0; shake < 11; shake++)
      hiss(out, { at: 0.05 * shake, hz: [3000 + 900 * (shake % 2)], level: 1, attack: 0.004, decay: 0.12 });
    hiss(out, { hz: [4200, 2600], level: 0.6, attack: 0.15, decay: 0.5 });
  }),
  whistle: recording({ seconds: 0.7, peak: 0.45 }, (out) => {
    phrase(out, BAND.flute, "F#5 A5 C6", { hold: 0.1 });
    phrase(out, BAND.flute, "F#5 A5 C6", { at: 0.2, hold: 0.28 });
    hiss(out, { hz: [2400, 3600], level: 0.12, attack: 0.03, decay: 0.6 });
  }),
  /** Its overtones are all of it that a phone's speaker can play. */
  rumble: recording({ seconds: 0.9, peak: 0.65 }, (out) => {
    for (const [knock, hz] of [130, 105, 120, 85].entries()) {
      const sound = { at: 0.12 * knock, level: 1 - 0.15 * knock, attack: 0.004, decay: 0.35 };
      tone(out, { ...sound, wave: [1, 0.8, 0.6, 0.4, 0.3], hz: [hz, 0.6 * hz] });
      hiss(out, { ...sound, hz: [700, 250] });
    }
  }),
  /** A balloon let go, and a twinkle where it went. */
  deflate: recording({ seconds: 1, peak: 0.55 }, (out) => {
    pop(out, 1);
    const flutter = { wave: [1, 0.7, 0.5, 0.3], vibrato: { hz: 22, cents: 160 }, sustain: 0.8 };
    tone(out, { ...flutter, at: 0.06, hz: [190, 1100], level: 0.5, attack: 0.02, hold: 0.5, decay: 0.12 });
    phrase(out, BAND.bells, "G6 C7", { at: 0.62, every: 0.07 });
  }),
};
