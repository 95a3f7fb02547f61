// What `bubble-bay check` says of a site.

import { checkSite } from "../../host/check/index.js";
import { bubbleBay } from "./command.js";
import { PATIENCE_MS } from "./until.js";

/** `faults` has the mark and the topic of each bad line, but for those that judge times. */
const verdict = (code, text) => ({
  code,
  text,
  faults: text.match(/^[!✗] (?!Ticks|Round trip +\d)(Round trip|\w+)/gm) ?? [],
});

/** In this process. */
export async function checked(origin, options) {
  const lines = [];
  const print = (line) => lines.push(line);
  const code = await checkSite([origin], { print, patience: PATIENCE_MS, ...options });
  return verdict(code, lines.join("\n"));
}

export async function checkedByCommand(typed, env) {
  const { code, output } = await bubbleBay(["check", ...typed], { env });
  return verdict(code, output);
}
