// The synth's worker starts in each engine, and what it makes reaches the page.

import assert from "node:assert/strict";
import { loadModules, testInEachEngine } from "./support.js";

testInEachEngine("an effect and both channels of a tune come from the synth", async (tab) => {
  await loadModules(tab, "sound", ["audio/buffers.ts", "audio/synth/track.ts"]);
  const [effect, ...channels] = await tab.evaluate(async () => {
    const burst = await sound.effectBuffer("burst");
    const { buffer } = await sound.loadTune("lobby");
    return [burst.getChannelData(0), buffer.getChannelData(0), buffer.getChannelData(1)].map(sound.peakOf);
  });
  assert.equal(effect.toFixed(2), "0.75");
  for (const peak of channels) assert.ok(peak > 0.3 && peak < 0.75, `the tune peaks at ${peak}`);
});
