// Calling /api/me as a device does.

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
