// A server whose platform a test can disturb.

import { startServer } from "./server.js";

/**
 * Starts a server with a `probe(orders)` method, which answers `{wakings}`: how often a Room was constructed.
 *
 * - `lobby`: "working", "failing" or "hanging", from now on
 * - `alarmsLost`: whether the rooms' alarms go unheard, from now on
 * - `skippedMs`: how far the Worker's clock is ahead. Alarms do not come sooner for it: ring them
 * - `ring`: the code of a room whose alarm to ring now
 * - `loseLobby`: delete the lobby's storage and memory
 */
export async function startProbedServer(options) {
  const server = await startServer({ ...options, wrapper: new URL("probe.worker.js", import.meta.url) });
  server.probe = async (orders = {}) =>
    (await server.fetch("/api/probe", { method: "POST", body: JSON.stringify(orders) })).json();
  return server;
}
