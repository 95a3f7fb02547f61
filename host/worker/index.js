// @ts-check
// Runs in workerd before the game, and does what Cloudflare's network does for a deploy.

import game from "../../worker/entry.js";
import { afterUpload } from "../front/upload.js";
import { admit, withWholePicture } from "../front/worker.js";
import { compressed } from "./compression.js";

export * from "../../worker/entry.js";

/** @import { Settings } from "../settings.js" */
/** @typedef {{HOST: Settings, ASSETS: Fetcher} & Record<string, unknown>} Bindings */

// The bundle is a deploy's, but no quota is spent here.
Object.assign(globalThis, { isDeployed: false });

/** The `worker` crate knows a rate limit by its class's name, and workerd's own has another. */
class Ratelimit {
  /** @param {RateLimit} binding */
  constructor(binding) {
    this.limit = async (/** @type {RateLimitOptions} */ options) => binding.limit(options);
  }
}

/** @param {Bindings} env */
const forGame = (env) => ({
  ...env,
  ...Object.fromEntries(
    env.HOST.limits.map((name) => [name, new Ratelimit(/** @type {RateLimit} */ (env[name]))]),
  ),
});

/** @param {Request} request @param {Bindings} env */
async function staticFile(request, { HOST, ASSETS }) {
  const { pathname } = new URL(request.url);
  const isRoute = HOST.routes.some((route) =>
    route.endsWith("*") ? pathname.startsWith(route.slice(0, -1)) : pathname === route,
  );
  if (isRoute || !["GET", "HEAD"].includes(request.method)) return undefined;
  const response = await ASSETS.fetch(request, { redirect: "manual" });
  return response.status === 404
    ? undefined
    : compressed(request, await withWholePicture(response, HOST.front));
}

/** @type {ExportedHandler<Bindings>} */
export default {
  async fetch(arrived, env, context) {
    const request = admit(arrived, env.HOST.front);
    const play =
      /** @type {(request: Request, env: object, context: ExecutionContext) => Promise<Response>} */ (
        game.fetch
      );
    return (await staticFile(request, env)) ?? afterUpload(request, (it) => play(it, forGame(env), context));
  },
};
