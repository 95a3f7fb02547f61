// What a server says once it is up.

import { EVERY_ADAPTER, LOOPBACK, withPort } from "./network.js";

/** @param {{address: string, port: number, lan?: string}} server `lan` is what friends on the network open */
export async function announce({ address, port, lan }) {
  const host = [LOOPBACK, EVERY_ADAPTER, "::"].includes(address) ? "localhost" : address;
  console.log(`\n泡泡湾 Bubble Bay is running at http://${withPort(host, port)} (Ctrl+C stops it)`);
  if (!lan) return;
  const { renderUnicodeCompact } = await import("uqr");
  // White on black whatever the terminal's own colours: not every phone reads an inverted code.
  const rows = renderUnicodeCompact(lan, { border: 2 }).split("\n");
  console.log(`Friends on this network open ${lan}\n`);
  for (const row of rows) console.log(`\x1b[97;40m${row}\x1b[0m`);
}
