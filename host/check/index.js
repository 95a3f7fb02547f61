// `bubble-bay check URL`: plays a short match on a site, and says what works and what does not.

import { STOP_SIGNALS } from "../../scripts/lib/programs.js";
import { Problem } from "../../scripts/lib/report.js";
import { readArguments } from "../arguments.js";
import { diagnose } from "./diagnosis.js";
import { checkDevelopmentRoutes, fetchFiles, judgeCaching, judgeCompression } from "./files.js";
import { findSite } from "./health.js";
import { Match } from "./match.js";
import { pass, Report } from "./report.js";
import { judgeRoundTrip, judgeTicks } from "./timing.js";
import { originsIn } from "./typed-url.js";

/** @import { Finding } from "./report.js" */
/** @import { Site } from "./site.js" */

const TOPICS = [
  "Health",
  "Sockets",
  "Round trip",
  "Reconnect",
  "Match",
  "Ticks",
  "Caching",
  "Compression",
  "Development",
];

const PATIENCE_MS = 10_000;

/** @param {Site} site @param {Report} report @param {AbortSignal} [signal] */
async function examine(site, report, signal) {
  /**
   * Reports what the step finds, if anything, or why it failed. Gives whether it ran to its end.
   * @param {string} topic @param {string} failed @param {() => Promise<Finding | void>} step
   */
  async function attempt(topic, failed, step) {
    if (signal?.aborted) return false;
    try {
      const finding = await step();
      if (finding) report.add(topic, finding);
      return true;
    } catch (error) {
      if (!signal?.aborted) report.add(topic, diagnose(failed, error, site.origin));
      return false;
    }
  }

  const match = new Match(site);
  signal?.addEventListener("abort", () => match.leave());
  /** Each needs the one before it. @type {Parameters<typeof attempt>[]} */
  const steps = [
    [
      "Sockets",
      "Could not join a room",
      () => match.open().then(() => pass("Two players joined a private room.")),
    ],
    ["Round trip", "The heartbeat failed", async () => judgeRoundTrip(await match.ping())],
    ["Match", "Could not start a match", () => match.start()],
    [
      "Reconnect",
      "A player who dropped could not come back",
      async () =>
        pass(`A player who dropped was back in the match after ${Math.round(await match.reconnect())} ms.`),
    ],
    [
      "Match",
      "The match broke off",
      () => match.play().then(() => pass("A bubble was laid and burst, and the result came.")),
    ],
    ["Ticks", "Could not time the ticks", async () => judgeTicks(match.arrivals)],
  ];
  for (const step of steps) if (!(await attempt(...step))) break;
  await match.leave();

  await attempt("Caching", "Could not load the page", async () => {
    const files = await fetchFiles(site);
    report.add("Caching", judgeCaching(files, match.isSummaryFresh));
    report.add("Compression", judgeCompression(files));
  });
  await attempt("Development", "Could not ask for the development routes", () =>
    checkDevelopmentRoutes(site),
  );
}

/**
 * Gives the exit code: 0 if the site works, and 1 if not or if `signal` ended the check.
 * @param {string[]} origins those to try, in order
 * @param {{print?: (line: string) => void, patience?: number, signal?: AbortSignal}} options
 */
export async function checkSite(origins, { print = console.log, patience = PATIENCE_MS, signal } = {}) {
  const report = new Report(TOPICS, print);
  const { site, finding } = await findSite(origins, patience);
  report.add("Health", finding);
  if (site) await examine(site, report, signal);
  return signal?.aborted ? 1 : report.end();
}

/** @param {string[]} args the address, which spaces may have split */
export async function check(args) {
  const { positionals } = readArguments({ args, allowPositionals: true });
  const origins = originsIn(positionals.join(""));
  if (origins.length === 0)
    throw new Problem("Give the address of your site, as in: bubble-bay check https://play.example.com");
  // The first signal lets the players leave their room, and a second ends the process.
  const stop = new AbortController();
  for (const signal of STOP_SIGNALS) process.once(signal, () => stop.abort());
  process.exitCode = await checkSite(origins, { signal: stop.signal });
}
