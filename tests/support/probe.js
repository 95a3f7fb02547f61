// Servers whose platform a test can disturb, and whose clock it can drive.

import { randomUUID } from "node:crypto";

/** Players answer between slices. They must, for a room gives up on a walker who is silent for 800 ms. */
export const SLICE_MS = 400;

const WRAPPER = ["probe.worker.js", "clock.js"].map((name) => new URL(name, import.meta.url));

/** Calls `skip` with one slice after another until `ms` have passed, the real time that this takes included. */
export async function inSlices(ms, skip) {
  for (let end = Date.now() + Math.ceil(ms); end > Date.now(); end -= SLICE_MS)
    await skip(Math.min(end - Date.now(), SLICE_MS));
}

/**
 * Gives a server two methods. `skip(ms)` moves its clock on, and runs the ticks and alarms that fall due.
 * `probe(orders)` answers `{wakings}`, which is how often a Room was constructed, and takes these orders:
 *
 * - `lobby`, `siteObject`, `players`, `clubs`: "working", "failing" or "hanging", from now on
 * - `alarmsLost`: whether the rooms' alarms go unheard, from now on
 * - `jump`: moves the clock on by so many ms in which nothing runs. Alarms do not come sooner for it: ring them
 * - `ring`: the code of a room whose alarm to ring now
 * - `loseLobby`: delete the lobby's storage and memory
 */
function withProbe(server) {
  server.probe = async (orders = {}) => {
    if (server.vars) server.vars.SKIPPED_MS += (orders.skip ?? 0) + (orders.jump ?? 0);
    if (server.isDown) return;
    return (await server.fetch("/api/probe", { method: "POST", body: JSON.stringify(orders) })).json();
  };
  server.skip = (ms) => inSlices(ms, (skip) => server.probe({ skip }));
  return server;
}

/** Takes the options of `startServer`. Its clock outlasts a restart, and can skip while it is down. */
export async function startProbedServer({ vars, ...options } = {}) {
  // Loading wrangler takes half a second, which a test on the shared runtime need not spend.
  const { startServer } = await import("./server.js");
  return withProbe(await startServer({ ...options, vars: { ...vars, SKIPPED_MS: 0 }, wrapper: WRAPPER }));
}

/** One runtime for any number of sites. They all call from one address, so its limits are lifted. */
export const startSharedRuntime = (vars) =>
  startProbedServer({ vars, limits: { CREATIONS: 1e6, CONNECTIONS: 1e6, OPERATOR: 1e6, CODES: 1e6 } });

/** A site with a lobby, rooms and a clock of its own on the runtime at `url`. A cookie leads to it. */
export function openSite(url) {
  const cookie = { name: "test-site", value: randomUUID() };
  const headers = { Cookie: `${cookie.name}=${cookie.value}` };
  const request = (path, init) =>
    fetch(new URL(path, url), { ...init, headers: { ...headers, ...init?.headers } });
  return withProbe({ url, cookie, headers, fetch: request });
}
