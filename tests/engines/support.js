// What the tests of the three engines share.

import { after, test } from "node:test";
import { ENGINES, whyMissing } from "../../scripts/setup/engines.js";
import { launchEngine } from "../support/engines.js";
import { BLANK, bundled } from "../support/modules.js";
import { startServer } from "../support/server.js";

/** The Worker as it is deployed, on the real clock. */
export const server = await startServer();
after(() => server.stop());

const missing = await Promise.all(Object.keys(ENGINES).map(whyMissing));

/** One test for each engine. `run` gets a tab and the test. */
export function testInEachEngine(title, run) {
  for (const [index, [engine, { name }]] of Object.entries(ENGINES).entries()) {
    test(`${name}: ${title}`, { skip: missing[index] }, async (t) => {
      const { tab, close } = await launchEngine(engine, { reducedMotion: "reduce" });
      t.after(close);
      await run(tab, t);
    });
  }
}

/** Takes the tab to an empty page that has these modules of public/ in `window[name]`. */
export async function loadModules(tab, name, paths) {
  await tab.goto(server.url + BLANK);
  await tab.evaluate(await bundled(name, paths));
}
