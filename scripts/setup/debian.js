// Debian's and Ubuntu's packages, where this user may install them unasked.

import { attempt, onPath } from "../lib/programs.js";
import { progress } from "../lib/report.js";

/** For the names that players type, which the game's own fonts do not cover. */
export const CHINESE_FONT = "fonts-wqy-microhei";

/** Does nothing on another system, or for a user who is not root. @param {string} what @param {string[]} packages */
export async function installFromDebian(what, packages) {
  if (process.getuid?.() !== 0 || !onPath("apt-get")) return;
  progress(`Installing Debian's ${what}`);
  const env = { DEBIAN_FRONTEND: "noninteractive" };
  await attempt(["apt-get", "update", "-qq"], { env });
  await attempt(["apt-get", "install", "-qq", "--no-install-recommends", ...packages], { env });
}
