// Servers whose platform a test can disturb, and whose clock it can drive.

import { randomUUID } from "node:crypto";

/** Players answer between slices. They must, for a room gives up on a walker who is silent for 800 ms. */
export const SLICE_MS = 400;

const WRAPPER = ["probe.worker.js", "clock.js"].map((name) => new URL(name, import.meta.url));

/** Calls `skip` with one slice after another until `ms` have passed, the time that this takes by `now` included. */
export async function inSlices(ms, skip, now = Date.now) {
  for (let end = now() + Math.ceil(ms); end > now(); end -= SLICE_MS)
    await skip(Math.min(end - now(), SLICE_MS));
}

/**
 * Gives a server two methods. `skip(ms)` moves its clock on, and runs the ticks and alarms that fall due.
 * `probe(orders)` answers `{wakings, writes, calls}`: how often the rooms were constructed, wrote to their storage,
 * and called another object. It takes these orders:
 *
 * - `lobby`, `siteObject`, `players`, `clubs`, `cups`, `boards`, `relays`: "working", "failing" or "hanging", from now on
 * - `alarmsLost`: whether the rooms' alarms go unheard, from now on
 * - `jump`: moves the clock on by so many ms in which nothing runs. Alarms do not come sooner for it: ring them
 * - `ring`: the code of a room whose alarm to ring now
 * - `loseLobby`: delete the lobby's storage and memory
 */
function withProbe(server) {
  server.probe = async (orders = {}) => {
    const { skip = 0, jump = 0, ring: _, loseLobby: __, ...conditions } = orders;
    if (server.vars) Object.assign(server.vars.PROBE, conditions).skippedMs += skip + jump;
    if (server.isDown) return;
    return (await server.fetch("/api/probe", { method: "POST", body: JSON.stringify(orders) })).json();
  };
  const now = () => server.vars?.PROBE.stoppedAt ?? Date.now();
  server.skip = (ms) => inSlices(ms, (skip) => server.probe({ skip }), now);
  return server;
}

/**
 * Takes the options of `startServer`. Its clock and its conditions outlast a restart, and can change while it is down.
 * With `stopped`, time passes only by `skip` and `jump`: no rate refills, and no timer or alarm comes unasked.
 */
export async function startProbedServer({ vars, stopped = false, ...options } = {}) {
  // Loading wrangler takes half a second, which a test on the shared runtime need not spend.
  const { startServer } = await import("./server.js");
  const PROBE = { skippedMs: 0, stoppedAt: stopped ? Date.now() : null };
  return withProbe(await startServer({ ...options, vars: { ...vars, PROBE }, wrapper: WRAPPER }));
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
