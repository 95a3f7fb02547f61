import { after, before } from "node:test";
import { launchBrowser, newProfile, openTab, skipPainting } from "../../support/browser.js";
import { startServer } from "../../support/server.js";

/**
 * A browser for the tests of one file. Gives `visit(test, options)`: a blank tab with a server of its own, and so
 * an empty lobby, which a tour needs. Both close with the test.
 */
export function useVisits() {
  let browser;
  before(async () => {
    browser = await launchBrowser();
  });
  after(() => browser.close());

  return async (test, { painted = false, ...options } = {}) => {
    const server = await startServer();
    const profile = await newProfile(browser, {
      reducedMotion: "reduce",
      serviceWorkers: "block",
      ...options,
    });
    test.after(() => profile.close().then(() => server.stop()));
    if (!painted) await skipPainting(profile);
    return { server, tab: await openTab(profile) };
  };
}
