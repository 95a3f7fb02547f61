// The port and the address that a server listens on.

import { once } from "node:events";
import { createServer, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { Problem } from "./report.js";

/** @import { NetworkInterfaceInfo } from "node:os" */

const DEFAULT_PORT = 3001;
export const LOOPBACK = "127.0.0.1";
export const EVERY_ADAPTER = "0.0.0.0";

/** Adapters of containers, virtual machines and VPNs, which a friend's phone cannot reach. */
const VIRTUAL_ADAPTER =
  /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vboxnet|virtualbox|u?tun|tap|wg|tailscale|zt)/i;

/** Private ranges, the likeliest to be a home network first. */
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];

/** @param {string} [setting] @param {string} [name] where it was set */
export function parsePort(setting = "", name = "PORT") {
  const text = setting.normalize("NFKC").trim();
  if (text === "") return DEFAULT_PORT;
  const port = Number(text);
  if (/^\d+$/.test(text) && port >= 1 && port <= 65535) return port;
  throw new Problem(`${name} must be a number from 1 to 65535, not "${setting}".`);
}

/** @param {string} address @param {number} port */
export const withPort = (address, port) => `${isIPv6(address) ? `[${address}]` : address}:${port}`;

/** @param {number} port @param {string} host @param {(port: number) => string} [example] the command for another port */
export async function requireFreePort(port, host, example = (other) => `PORT=${other} npm start`) {
  const server = createServer().listen(port, host);
  await once(server, "listening").catch((error) => {
    if (error.code === "EADDRNOTAVAIL") throw new Problem(`${host} is not an address of this computer.`);
    const state = error.code === "EADDRINUSE" ? "is in use" : `cannot be opened (${error.code})`;
    const other = port === 8081 ? 8082 : 8081;
    throw new Problem(`Port ${port} ${state}. Choose another, as in: ${example(other)}`);
  });
  await once(server.close(), "close");
}

/**
 * This computer's address on the local network.
 * @param {NodeJS.Dict<NetworkInterfaceInfo[]>} adapters as `os.networkInterfaces()` gives them
 */
export function lanAddress(adapters) {
  const candidates = Object.entries(adapters).flatMap(([name, addresses = []]) =>
    addresses
      .filter(
        ({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."),
      )
      .map(({ address }) => ({
        address,
        virtual: Number(VIRTUAL_ADAPTER.test(name)),
        range: [...PRIVATE_RANGES, /./].findIndex((range) => range.test(address)),
      })),
  );
  const [best] = candidates.sort((a, b) => a.virtual - b.virtual || a.range - b.range);
  if (!best) throw new Problem("This computer is on no network. Join one, or start without --lan.");
  return best.address;
}

/** What friends on the local network open. @param {number} port */
export const lanOrigin = (port) =>
  `http://${process.env.LAN_ADDRESS?.trim() || lanAddress(networkInterfaces())}:${port}`;
