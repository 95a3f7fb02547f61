// Reading a command's options.

import { parseArgs } from "node:util";
import { Problem } from "../scripts/lib/report.js";

/**
 * Node's `parseArgs`, with a mistake as one plain line.
 * @template {import("node:util").ParseArgsConfig} T
 * @param {T} config
 */
export function readArguments(config) {
  try {
    return parseArgs(config);
  } catch (error) {
    const [mistake] = /** @type {Error} */ (error).message.split(/\.\s/);
    throw new Problem(`${mistake}. See bubble-bay --help.`);
  }
}

/** Such as "https://play.example.com", from what a host typed. @param {string} text */
export function parseOrigin(text) {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new Problem(
    `--origin must be an address with no path, such as https://play.example.com, not "${text}".`,
  );
}
