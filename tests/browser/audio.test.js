// What the game sounds like, rendered offline in Chromium and measured.

import assert from "node:assert/strict";
import { before, test } from "node:test";
import { bossIds, themeIds } from "../../public/gen/catalogue.ts";
import { bundled } from "../support/modules.js";
import { useGame } from "./support/game.js";

const TUNES = ["login", "lobby", ...themeIds, ...bossIds];
const JINGLES = ["win", "lose", "draw"];
const EFFECTS = [
  ..."lay burst pick mount kick push trapped freed rescued unseated die".split(" "),
  ..."glove dart shield spring banana slip imp star warp clang cannon".split(" "),
  ..."pearl delivered gulp roar ouch".split(" "),
  ..."swell snap rattle whistle rumble deflate horn alarm".split(" "),
  ..."countdown start enter dice button chat error".split(" "),
  ...JINGLES,
];

const game = useGame();
let tab;

/** Runs in the page: a bench to hear the audio modules on. */
function setUpBench() {
  window.RATE = 32000;
  window.FULL = { muted: false, music: 1, effects: 1 };
  window.peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  window.decibelsOf = (samples) =>
    10 * Math.log10(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
  window.between = (samples, from, to) => samples.subarray(Math.round(from * RATE), Math.round(to * RATE));
  /** `direct` sets the scene, and may return [time, action] pairs, which run on the audio clock. */
  window.perform = async (seconds, direct) => {
    const context = new OfflineAudioContext(2, Math.round(seconds * RATE), RATE);
    for (const [time, action] of (await direct(context)) ?? []) {
      context
        .suspend(time)
        .then(action)
        .then(() => context.resume());
    }
    const buffer = await context.startRendering();
    return [buffer.getChannelData(0), buffer.getChannelData(1)];
  };
  /** A stand-in tune: a steady level in one channel, so that an overlap shows sample by sample. */
  window.steady = (channel) => {
    const buffer = new AudioBuffer({ numberOfChannels: 2, length: RATE, sampleRate: RATE });
    buffer.getChannelData(channel).fill(0.5);
    return { buffer, loopStart: 0 };
  };
}

before(async () => {
  const modules = ["buffers", "mixer", "music-player"].map((name) => `audio/${name}.ts`);
  tab = await game.withModules("sound", modules);
  await tab.evaluate(setUpBench);
});

function assertWithin(value, lowest, highest, what) {
  assert.ok(value >= lowest && value <= highest, `${what} is ${value}, outside ${lowest}..${highest}`);
}

for (const tune of TUNES) {
  test(`${tune} is level, unclipped, 30 s or longer, and loops without a seam`, async () => {
    const channels = await tab.evaluate(async (tune) => {
      const { buffer, loopStart } = await sound.loadTune(tune);
      const end = buffer.duration;
      const period = end - loopStart;
      const channels = await perform(end + 1, (context) =>
        new sound.MusicPlayer(context.destination, sound.loadTune).play(tune),
      );
      return channels.map((samples) => {
        const levels = [];
        for (let at = 0; at + 2 < end; at++) levels.push(decibelsOf(between(samples, at, at + 2)));
        // Around the jump back, the second pass must be the first over again.
        const first = between(samples, loopStart - 0.1, loopStart + 0.1);
        const second = between(samples, end - 0.1, end + 0.1);
        return {
          period,
          peak: peakOf(samples),
          level: decibelsOf(samples),
          swing: Math.max(...levels) - Math.min(...levels),
          seam: peakOf(first.map((sample, index) => sample - second[index])),
          ringsOn: peakOf(between(samples, period - 0.02, period)),
        };
      });
    }, tune);
    for (const { period, peak, level, swing, seam, ringsOn } of channels) {
      assertWithin(period, 30, 60, "the length");
      assertWithin(peak, 0.3, 0.75, "the peak");
      assertWithin(level, -23, -19, "the level");
      assertWithin(swing, 0, 8, "the loudest two seconds over the quietest");
      assertWithin(seam, 0, 1e-4, "the seam");
      assertWithin(ringsOn, 1e-3, 1, "the sound just before the repeat");
    }
  });
}

test("the effects are exactly those that the page asks for", async () => {
  const names = await tab.evaluate(async () => Object.keys(await sound.loadEffects()));
  assert.deepEqual(names.toSorted(), EFFECTS.toSorted());
});

for (const effect of EFFECTS) {
  test(`${effect} is prompt, short, audible, unclipped, and has no click at either end`, async () => {
    const heard = await tab.evaluate(async (effect) => {
      const buffer = await sound.effectBuffer(effect);
      const samples = buffer.getChannelData(0);
      return {
        seconds: buffer.duration,
        peak: peakOf(samples),
        level: decibelsOf(samples),
        opening: peakOf(between(samples, 0, 0.05)),
        ends: peakOf([samples[0], ...samples.slice(-8)]),
      };
    }, effect);
    assertWithin(heard.seconds, ...(JINGLES.includes(effect) ? [2, 3] : [0.1, 1]), "the length");
    assertWithin(heard.peak, 0.25, 0.85, "the peak");
    assertWithin(heard.level, -26, -12, "the level");
    assertWithin(heard.opening, 0.05, 1, "the first 50 ms");
    assertWithin(heard.ends, 0, 0.005, "the ends");
  });
}

test("a tune that is overtaken is dropped, and can be asked for again", async () => {
  const made = await tab.evaluate(async () => {
    const loops = await Promise.all(["login", "lobby"].map(sound.loadTune));
    return [...loops, await sound.loadTune("login")].map(Boolean);
  });
  assert.deepEqual(made, [false, true, true]);
});

test("a tune gives way to urgent work, though not for ever, and one that is kept plays at once", async () => {
  const happened = await tab.evaluate(async () => {
    const happened = [];
    await sound.loadTune("login");
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (order, ...rest) {
      if (order === "snow") happened.push("begun");
      postMessage.call(this, order, ...rest);
    };
    const urgent = Promise.withResolvers();
    sound.giveWayTo(urgent.promise);
    await sound.loadTune("login");
    const snow = sound.loadTune("snow");
    await new Promise((resume) => setTimeout(resume));
    happened.push("done");
    urgent.resolve();
    await snow;
    Worker.prototype.postMessage = postMessage;
    sound.giveWayTo(new Promise(() => {}));
    return [...happened, Boolean(await sound.loadTune("desert"))];
  });
  assert.deepEqual(happened, ["done", "begun", true]);
});

for (const type of ["lowpass", "highpass", "bandpass"]) {
  test(`the synth's ${type} is the browser's, as its frequency slides`, async () => {
    await tab.evaluate(await bundled("synth", ["audio/synth/filter.ts", "audio/synth/track.ts"]));
    const apart = await tab.evaluate(async (type) => {
      const noise = synth.silence(0.5).map(synth.seededNoise(3));
      const [wanted] = await perform(0.5, (context) => {
        const buffer = new AudioBuffer({ length: noise.length, sampleRate: RATE });
        buffer.copyToChannel(noise, 0);
        const source = new AudioBufferSourceNode(context, { buffer });
        const filter = new BiquadFilterNode(context, { type, Q: 3 });
        filter.frequency.setValueAtTime(400, 0).exponentialRampToValueAtTime(4000, 0.25);
        source.connect(filter).connect(context.destination);
        source.start();
      });
      const made = synth.filtered(noise, { type, hz: [400, 4000], q: 3, glide: 0.25 });
      return decibelsOf(made.map((sample, index) => sample - wanted[index])) - decibelsOf(wanted);
    }, type);
    assertWithin(apart, -200, -60, "the difference");
  });
}

test("two tunes never sound together, however fast they change", async () => {
  const heard = await tab.evaluate(async () => {
    const [left, right] = await perform(3, (context) => {
      const musicPlayer = new sound.MusicPlayer(context.destination, async (tune) =>
        steady(tune === "lobby" ? 0 : 1),
      );
      const changes = { 0.1: "lobby", 0.5: "pirate", 0.55: "lobby", 0.6: null, 0.65: "pirate", 1.5: "lobby" };
      return Object.entries(changes).map(([time, tune]) => [Number(time), () => musicPlayer.play(tune)]);
    });
    return {
      together: left.filter((sample, index) => sample !== 0 && right[index] !== 0).length,
      moments: [0.4, 1.2, 2.9].map((time) =>
        [left, right].map((channel) => channel[Math.round(time * RATE)]).join(),
      ),
    };
  });
  assert.deepEqual(heard, { together: 0, moments: ["0.5,0", "0,0.5", "0.5,0"] });
});

test("only the last tune asked for plays, once, in whatever order the scores arrive", async () => {
  for (const order of ["012", "021", "102", "120", "201", "210"]) {
    const peaks = await tab.evaluate(async (order) => {
      const channels = await perform(1, (context) => {
        const arrive = [];
        const load = (tune) =>
          new Promise((resolve) => arrive.push(() => resolve(steady(tune === "lobby" ? 0 : 1))));
        const musicPlayer = new sound.MusicPlayer(context.destination, load);
        const requests = ["lobby", "pirate", "lobby"].map((tune) => musicPlayer.play(tune));
        return [...order].map((request, turn) => [
          0.1 * (turn + 1),
          () => Promise.all([arrive[request](), requests[request]]),
        ]);
      });
      return channels.map(peakOf);
    }, order);
    assert.deepEqual(peaks, [0.5, 0], order);
  }
});

test("a tune that failed to load is tried again, and one that plays is not restarted", async () => {
  const heard = await tab.evaluate(async () => {
    let loads = 0;
    const [left] = await perform(1, (context) => {
      const musicPlayer = new sound.MusicPlayer(context.destination, async () =>
        ++loads > 1 ? steady(0) : null,
      );
      return [0.1, 0.2, 0.3].map((time) => [time, () => musicPlayer.play("lobby")]);
    });
    return { loads, steady: between(left, 0.25, 1).every((sample) => sample === 0.5) };
  });
  assert.deepEqual(heard, { loads: 2, steady: true });
});

test("twenty bursts at once are no louder than one", async () => {
  const [one, twenty] = await tab.evaluate(async () => {
    const buffer = await sound.effectBuffer("burst");
    const bursts = async (count) => {
      const [left] = await perform(1, (context) => {
        const mixer = new sound.Mixer(context, FULL);
        for (let burst = 0; burst < count; burst++) mixer.play("burst", buffer, { level: 1, pan: 0 });
      });
      return decibelsOf(left);
    };
    return [await bursts(1), await bursts(20)];
  });
  assertWithin(one, -30, -10, "one burst");
  assert.equal(twenty, one);
});

test("every effect on every tick, over a tune at full volume, does not clip", async () => {
  const peak = await tab.evaluate(async () => {
    const names = Object.keys(await sound.loadEffects());
    const buffers = await Promise.all(names.map(sound.effectBuffer));
    const channels = await perform(3, async (context) => {
      const mixer = new sound.Mixer(context, FULL);
      await new sound.MusicPlayer(mixer.music, sound.loadTune).play("factory");
      const playAll = () => {
        for (const [index, name] of names.entries()) mixer.play(name, buffers[index], { level: 1, pan: 0 });
      };
      return Array.from({ length: 60 }, (_, tick) => [tick / 30, playAll]);
    });
    return Math.max(...channels.map(peakOf));
  });
  assertWithin(peak, 0.8, 0.99, "the peak");
});

test("each volume moves only its own sound, and mute silences both", async () => {
  const heard = await tab.evaluate(async () => {
    const listen = async (settings) => {
      const channels = await perform(1, async (context) => {
        const mixer = new sound.Mixer(context, FULL);
        await new sound.MusicPlayer(mixer.music, async () => steady(0)).play("lobby");
        mixer.play("lay", steady(1).buffer, { level: Math.SQRT1_2, pan: 0 });
        return [[0.1, () => mixer.configure({ ...FULL, ...settings })]];
      });
      return channels.map((channel) => peakOf(between(channel, 0.5, 0.9)).toFixed(3)).join(" ");
    };
    return Promise.all([{}, { music: 0.5 }, { effects: 0 }, { muted: true }].map(listen));
  });
  assert.deepEqual(heard, ["0.500 0.500", "0.125 0.500", "0.500 0.000", "0.000 0.000"]);
});

test("the tune gives way to a jingle, and comes back", async () => {
  const [during, later] = await tab.evaluate(async () => {
    const [left] = await perform(4, async (context) => {
      const mixer = new sound.Mixer(context, FULL);
      await new sound.MusicPlayer(mixer.music, async () => steady(0)).play("lobby");
      mixer.play("win", steady(1).buffer, { level: 1, pan: 0 });
    });
    return [left[0.5 * RATE], left.at(-1)];
  });
  assertWithin(during, 0, 0.05, "the tune under the jingle");
  assertWithin(later, 0.49, 0.51, "the tune afterwards");
});
