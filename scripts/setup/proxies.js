// The proxies that the `bubble-bay` command is tested behind. They may be missing.

import { isFile, onPath } from "../lib/programs.js";
import { Problem } from "../lib/report.js";
import { installFromDebian } from "./debian.js";

/** Each is both a program and its Debian package. */
const PROXIES = ["nginx", "caddy"];

/** Debian keeps nginx off an ordinary user's PATH. @param {string} name */
export const findProxy = (name) => onPath(name) ?? [`/usr/sbin/${name}`].find(isFile);

/** Why the proxy cannot run here, if it cannot. @param {string} name */
export const whyNoProxy = (name) =>
  findProxy(name) ? undefined : `${name} is not installed. On Debian: apt-get install ${name}`;

/** With REQUIRE_ENGINES=1, installs those that are missing, or says how to. */
export async function ensureProxies() {
  if (process.env.REQUIRE_ENGINES?.trim() !== "1") return;
  for (const name of PROXIES) {
    if (!findProxy(name)) await installFromDebian(name, [name]);
    const problem = whyNoProxy(name);
    if (problem) throw new Problem(problem);
  }
}
