// `npm start [-- --lan]`: builds the game and serves it through `wrangler dev`, which gets any other argument.

import { setTimeout as delay } from "node:timers/promises";
import { build, GAME } from "../build/index.js";
import { announce } from "../lib/announce.js";
import { EVERY_ADAPTER, LOOPBACK, lanOrigin, parsePort, requireFreePort } from "../lib/network.js";
import { attempt } from "../lib/programs.js";
import { progress } from "../lib/report.js";
import { LOCAL, OFFLINE, SHORT_PAUSES, wrangler } from "../lib/wrangler.js";
import { ensurePackages } from "../setup/packages.js";

const POLL_MS = 100;

/** @param {string[]} args */
export async function start(args) {
  const port = parsePort(process.env.PORT);
  const lan = args.includes("--lan");
  const host = lan ? EVERY_ADAPTER : LOOPBACK;
  const inviteOrigin = lan ? lanOrigin(port) : undefined;
  await requireFreePort(port, host);
  await ensurePackages();
  await build(GAME);

  progress("Starting the server");
  const options = ["--ip", host, "--port", String(port), "--show-interactive-dev-session=false"];
  // A line for every request would scroll the QR code away.
  if (lan) options.push("--var", `INVITE_ORIGIN:${inviteOrigin}`, "--log-level", "warn");
  const env = { ...OFFLINE, ...SHORT_PAUSES, ...LOCAL };
  const server = attempt(wrangler("dev", ...options, ...args.filter((arg) => arg !== "--lan")), { env });
  if (await comesUp(port, server)) await announce({ address: host, port, lan: inviteOrigin });
  process.exitCode = await server;
}

/** Waits until the server answers, or ends. @param {number} port @param {Promise<unknown>} server */
async function comesUp(port, server) {
  const ended = server.then(() => null);
  for (;;) {
    const health = fetch(`http://${LOOPBACK}:${port}/api/health`).catch(() => Response.error());
    const response = await Promise.race([ended, health]);
    if (!response) return false;
    if (response.ok) return true;
    await delay(POLL_MS);
  }
}
