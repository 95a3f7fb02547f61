// Where things live. Like all of scripts/lib, this runs on Node 20 with no packages installed.

import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** A path inside the checkout. @param {...string} parts */
export const inRoot = (...parts) => resolve(ROOT, ...parts);

/** What the build generates for the page to import. @param {...string} parts */
export const inGen = (...parts) => inRoot("public/gen", ...parts);

/** The built site, which is what is served and deployed. @param {...string} parts */
export const inSite = (...parts) => inRoot("site", ...parts);

/** The built game as the package holds it. @param {...string} parts */
export const inDist = (...parts) => inRoot("dist", ...parts);

/** The build's own files, which are never served or deployed. @param {...string} parts */
export const inScratch = (...parts) => inRoot(".build", ...parts);

/** Tools shared by all of this user's checkouts, so a fresh clone need not fetch them. @param {...string} parts */
export const inToolCache = (...parts) =>
  join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "bubble-bay", ...parts);
