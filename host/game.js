// The built game that the package holds, and its settings as the environment changes them.

import { existsSync, readFileSync } from "node:fs";
import { inDist, inRoot } from "../scripts/lib/paths.js";
import { Problem } from "../scripts/lib/report.js";

/**
 * wrangler.toml, as far as the command reads it.
 * @typedef {object} Config
 * @property {string} name
 * @property {string} main
 * @property {{directory: string, run_worker_first: string[]}} assets
 * @property {Record<string, unknown>} vars
 * @property {{bindings: {name: string, class_name: string}[]}} durable_objects
 * @property {{name: string, simple: {limit: number}}[]} ratelimits
 * @property {object} [observability]
 */

/** @param {string} file */
const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

/** @type {{version: string, devDependencies: {wrangler: string}}} */
const MANIFEST = readJson(inRoot("package.json"));
export const VERSION = MANIFEST.version;
export const WRANGLER_VERSION = MANIFEST.devDependencies.wrangler;

/** Those of the variables that are set. An empty one is not. @param {string[]} names @param {NodeJS.ProcessEnv} env */
export const settingsIn = (env, names) =>
  Object.fromEntries(names.filter((name) => env[name]?.trim()).map((name) => [name, env[name]]));

/** @param {string} name @param {string | undefined} setting */
function parseLimit(name, setting) {
  const text = setting?.normalize("NFKC").trim();
  if (!text) return undefined;
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new Problem(`${name} must be a whole number of requests, from 1 to 999999999, not "${setting}".`);
}

/** Each variable and rate limit takes the value of its name in the environment. @returns {Config} */
export function gameConfig(env = process.env) {
  if (!existsSync(inDist("wrangler.json")))
    throw new Problem("This copy holds no built game. In a checkout, run: npm run build -- package");
  /** @type {Config} */
  const config = readJson(inDist("wrangler.json"));
  return {
    ...config,
    main: inDist(config.main),
    assets: { ...config.assets, directory: inDist(config.assets.directory) },
    vars: { ...config.vars, ...settingsIn(env, [...Object.keys(config.vars), "INVITE_ORIGIN"]) },
    ratelimits: config.ratelimits.map(({ name, simple, ...rest }) => ({
      ...rest,
      name,
      simple: { ...simple, limit: parseLimit(name, env[name]) ?? simple.limit },
    })),
  };
}
