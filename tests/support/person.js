// Calling /api/me and /api/clubs as a device does.

import { asPage } from "./player.js";

/** Gives `{value}` or `{trouble}`, as the page's own call does. */
export async function callPlayer(server, call, headers) {
  const response = await server.fetch("/api/me", { method: "POST", body: JSON.stringify(call), headers });
  const { reply, error, reason } = await response.json();
  return reply ? { value: reply } : { trouble: reason ?? error };
}

/** What is kept for the person whose first device has this key, by key. It must fit one answer. */
export async function keptFor(server, browser) {
  const { value } = await callPlayer(server, { browser, request: { type: "sync", since: 0, changes: {} } });
  return Object.fromEntries(Object.entries(value.things ?? {}).map(([key, text]) => [key, JSON.parse(text)]));
}

/** The same for /api/clubs, from the browser that goes by this name. It also gives the club's `room`. */
export async function callClub(server, name, club, request) {
  const body = JSON.stringify({ browser: asPage(name).browser, name, club, request });
  const { reply, room, error, reason } = await (
    await server.fetch("/api/clubs", { method: "POST", body })
  ).json();
  return reply ? { value: reply, room } : { trouble: reason ?? error };
}
