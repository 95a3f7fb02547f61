// The synth's worker starts in each engine, and what it makes reaches the page.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { ENGINES, whyMissing } from "../../scripts/setup/engines.js";
import { launchEngine } from "../support/engines.js";
import { BLANK, bundled } from "../support/modules.js";
import { startServer } from "../support/server.js";

let server;
before(async () => {
  server = await startServer();
});
after(() => server.stop());

for (const [engine, { name }] of Object.entries(ENGINES)) {
  const skip = await whyMissing(engine);
  test(`${name}: an effect and both channels of a tune come from the synth`, { skip }, async (t) => {
    const { tab, close } = await launchEngine(engine);
    t.after(close);
    await tab.goto(server.url + BLANK);
    await tab.evaluate(await bundled("sound", ["audio/buffers.ts", "audio/synth/track.ts"]));
    const [effect, ...channels] = await tab.evaluate(async () => {
      const burst = await sound.effectBuffer("burst");
      const { buffer } = await sound.loadTune("lobby");
      return [burst.getChannelData(0), buffer.getChannelData(0), buffer.getChannelData(1)].map(sound.peakOf);
    });
    assert.equal(effect.toFixed(2), "0.75");
    for (const peak of channels) assert.ok(peak > 0.3 && peak < 0.75, `the tune peaks at ${peak}`);
  });
}
