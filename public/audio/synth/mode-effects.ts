// The sounds of brawls, raids and monsters.

import { hiss, tone } from "./generators.ts";
import { BAND, phrase } from "./instruments.ts";
import { recording } from "./recording.ts";
import { cry } from "./voice.ts";

export const MODE_EFFECTS = {
  pearl: recording({ seconds: 0.6, peak: 0.5 }, (out) => {
    phrase(out, BAND.bells, "E6 B6 G#6", { every: 0.07 });
  }),
  delivered: recording({ seconds: 1, peak: 0.55 }, (out) => {
    phrase(out, BAND.steelpan, "C5 E5 G5 C6 G5 C6", { every: 0.08 });
    phrase(out, BAND.bells, "E6 G6 C7", { at: 0.32, every: 0.08 });
  }),
  /** A conch, for a wave. */
  horn: recording({ seconds: 0.9, peak: 0.5 }, (out) => {
    tone(out, { wave: [1, 0.6, 0.3], hz: [208, 220], level: 0.8, attack: 0.05, decay: 0.25 });
    tone(out, { at: 0.24, wave: [1, 0.6, 0.3], hz: [311, 330], level: 1, attack: 0.05, decay: 0.55 });
  }),
  /** A crunch and two squeaks, for a heart that is lost. */
  alarm: recording({ seconds: 0.5, peak: 0.55 }, (out) => {
    hiss(out, { hz: [1800, 500], level: 0.7, attack: 0.002, decay: 0.12 });
    for (const at of [0.08, 0.25])
      tone(out, { at, wave: [1, 0.7, 0.5], hz: [1050, 700], level: 1, decay: 0.15 });
  }),
  gulp: recording({ seconds: 0.35, peak: 0.5 }, (out) => {
    tone(out, { wave: [1, 0.5], hz: [520, 150], level: 1, decay: 0.12 });
    tone(out, { at: 0.14, wave: [1, 0.5], hz: [160, 420], level: 0.8, decay: 0.14 });
  }),
  roar: recording({ seconds: 0.8, peak: 0.6 }, (out) => {
    cry(out, { at: 0, seconds: 0.65, hz: [170, 110], vowels: ["oo", "ah"], level: 1, voices: 3 });
    hiss(out, { hz: [400, 900, 300], level: 0.3, attack: 0.1, decay: 0.6 });
  }),
  ouch: recording({ seconds: 0.35, peak: 0.55 }, (out) => {
    tone(out, { wave: [1, 0.5], hz: [300, 110], level: 1, attack: 0.001, decay: 0.1 });
    cry(out, { at: 0.03, seconds: 0.25, hz: [380, 240], vowels: ["ah", "oo"], level: 0.8 });
  }),
};
