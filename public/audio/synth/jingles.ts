// How a match ends: a few bars from the band, and a word from the crowd.

import { DRUMS } from "./drums.ts";
import { BAND, phrase } from "./instruments.ts";
import { recording } from "./recording.ts";
import { cry } from "./voice.ts";

export const JINGLES = {
  win: recording({ seconds: 2.9, peak: 0.8 }, (out) => {
    phrase(out, BAND.steelpan, "G4 C5 E5 G5 . E5 A5 . B5 . C6", { every: 0.1 });
    phrase(out, BAND.tuba, "C3 . . . . . F2 . G2", { every: 0.1, hold: 0.13 });
    phrase(out, BAND.tuba, "C3", { at: 1, hold: 0.6 });
    phrase(out, BAND.horn, "G4 C5 E5", { at: 1, hold: 0.6 });
    phrase(out, BAND.bells, "C6 E6 G6 C7", { at: 1.3, every: 0.09 });
    for (const at of [0.6, 0.8, 0.9, 1]) DRUMS.snare.strike(out, at);
    // "Ya-hoo! Yay!"
    cry(out, {
      at: 1.15,
      seconds: 0.2,
      hz: [350, 420, 400],
      vowels: ["ee", "ah", "ah"],
      level: 0.6,
      voices: 2,
    });
    cry(out, {
      at: 1.42,
      seconds: 0.34,
      hz: [480, 660, 640, 520],
      vowels: ["aw", "oo", "oo"],
      level: 0.35,
      voices: 2,
    });
    cry(out, {
      at: 1.88,
      seconds: 0.75,
      hz: [370, 520, 540, 520, 430],
      vowels: ["ee", "eh", "eh", "eh", "ee"],
      level: 0.55,
      voices: 3,
    });
    for (const at of [1.9, 2.03, 2.12, 2.27, 2.38, 2.55]) DRUMS.clap.strike(out, at);
  }),
  lose: recording({ seconds: 2.7, peak: 0.65 }, (out) => {
    phrase(out, BAND.accordion, "G5 Eb5 C5 Ab4 . B4", { every: 0.17 });
    phrase(out, BAND.accordion, "C5", { at: 1.05, hold: 0.35 });
    phrase(out, BAND.tuba, "C3 . . F2 . G2", { every: 0.17, hold: 0.16 });
    phrase(out, BAND.tuba, "C2", { at: 1.05, hold: 0.5 });
    phrase(out, BAND.horn, "Eb4 G4", { at: 1.05, hold: 0.5 });
    // "Awww."
    cry(out, {
      at: 1.4,
      seconds: 1,
      hz: [340, 390, 320, 260, 200],
      vowels: ["ah", "aw", "aw", "oo"],
      level: 0.45,
      voices: 3,
    });
  }),
  draw: recording({ seconds: 2.1, peak: 0.65 }, (out) => {
    // It stops on the dominant, a question left open.
    phrase(out, BAND.marimba, "C5 E5 C5 . D5 F5 D5 . G5", { every: 0.11 });
    phrase(out, BAND.bass, "C3 D3 G2", { every: 0.44 });
    phrase(out, BAND.keys, "B3 D4 F4", { at: 0.88, hold: 0.35 });
    // "Uh-oh."
    cry(out, { at: 1.15, seconds: 0.15, hz: [410, 440], vowels: ["ah", "ah"], level: 0.5, voices: 2 });
    cry(out, {
      at: 1.42,
      seconds: 0.5,
      hz: [350, 330, 290],
      vowels: ["aw", "aw", "oo"],
      level: 0.45,
      voices: 2,
    });
  }),
};
