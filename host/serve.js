// `bubble-bay`: serves the game until a signal stops it.

import { isIP } from "node:net";
import { announce } from "../scripts/lib/announce.js";
import { EVERY_ADAPTER, LOOPBACK, lanOrigin, parsePort, requireFreePort } from "../scripts/lib/network.js";
import { STOP_SIGNALS, stopWithParent } from "../scripts/lib/programs.js";
import { Problem } from "../scripts/lib/report.js";
import { parseOrigin, readArguments } from "./arguments.js";
import { claim } from "./data/control.js";
import { enterFolder } from "./data/folder.js";
import { keepSweeping } from "./data/sweep.js";
import { askThroughProxy } from "./front/self-test.js";
import { doubtsAbout, needsProxy, parseProxies } from "./front/setup.js";
import { gameConfig, settingsIn } from "./game.js";
import { Runtime } from "./runtime.js";

const OPTIONS = /** @type {const} */ ({
  port: { type: "string" },
  lan: { type: "boolean" },
  listen: { type: "string" },
  data: { type: "string" },
  origin: { type: "string", multiple: true },
  "trust-proxy": { type: "string", multiple: true },
});

/** @param {string[]} args */
export async function serve(args) {
  const { values } = readArguments({ args, options: OPTIONS });
  const port = values.port === undefined ? parsePort(process.env.PORT) : parsePort(values.port, "--port");
  const address = values.listen ?? (values.lan ? EVERY_ADAPTER : LOOPBACK);
  if (!isIP(address)) throw new Problem(`--listen must be an IP address, such as 0.0.0.0, not "${address}".`);
  const [origin, ...formerOrigins] = (values.origin ?? []).map(parseOrigin);
  const front = { origin, formerOrigins, proxies: parseProxies(values["trust-proxy"] ?? []) };
  const inviteOrigin = origin ?? (values.lan ? lanOrigin(port) : undefined);
  const config = gameConfig();
  Object.assign(
    config.vars,
    settingsIn(process.env, ["ADMIN_TOKEN"]),
    inviteOrigin && { INVITE_ORIGIN: inviteOrigin },
  );

  const folder = enterFolder(values.data, { create: true });
  const runtime = new Runtime(config, { address, port, front });
  const release = await claim(runtime);
  if (!release)
    throw new Problem(
      `Another bubble-bay is using ${folder}. Stop it, or give this one its own --data FOLDER.`,
    );

  // The handlers stay, so that a second Ctrl+C cannot cut the stop short.
  const signalled = new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, resolve);
  });
  if (process.env.npm_lifecycle_event) stopWithParent();
  const stopping = new AbortController();
  try {
    await requireFreePort(port, address, (other) => `bubble-bay --port ${other}`);
    await keepSweeping(runtime);
    await runtime.start();
    if (origin && front.proxies.length > 0 && needsProxy(origin, port))
      void askThroughProxy(origin, front.proxies, stopping.signal);
    console.log(`Rooms are kept in ${folder}`);
    await announce({ address, port, lan: values.lan ? inviteOrigin : undefined });
    for (const doubt of doubtsAbout(front, { address, port })) console.warn(`! ${doubt}`);
    await Promise.race([signalled, runtime.failed]);
  } finally {
    stopping.abort();
    await runtime.stop();
    await release();
  }
  console.log("Stopped. Running matches go on at the next start.");
}
