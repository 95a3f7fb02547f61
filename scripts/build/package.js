// Writes dist/, the built game that the `bubble-bay` command serves and deploys.

import { readFileSync } from "node:fs";
import { filesUnder, nameWithin, publishFolder } from "../lib/files.js";
import { inDist, inRoot, inSite } from "../lib/paths.js";
import { BUNDLE } from "./bundle.js";

/** @param {string} name @param {string} folder @param {RegExp} wanted @returns {[string, Uint8Array][]} */
const copyOf = (name, folder, wanted) =>
  filesUnder(folder)
    .filter((file) => wanted.test(file))
    .map((file) => [`${name}/${nameWithin(folder, file)}`, readFileSync(file)]);

/** wrangler.toml, for a game that is already built. */
async function builtConfig() {
  const { experimental_readRawConfig } = await import("wrangler");
  const { build, dev, ...config } = experimental_readRawConfig({ config: inRoot("wrangler.toml") }).rawConfig;
  return JSON.stringify({ ...config, no_bundle: true }, null, 2);
}

/** host/worker as one module, which finds the game's bundle beside it. */
async function hostWorker() {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    absWorkingDir: inRoot(),
    entryPoints: ["host/worker/index.js"],
    bundle: true,
    format: "esm",
    write: false,
    external: ["node:*", "cloudflare:*"],
    plugins: [
      {
        name: "game",
        setup: ({ onResolve }) =>
          onResolve({ filter: /\/worker\/entry\.js$/ }, () => ({ path: "./entry.js", external: true })),
      },
    ],
  });
  return outputFiles[0].contents;
}

export async function buildPackage() {
  /** @type {Map<string, string | Uint8Array>} */
  const files = new Map([...copyOf("site", inSite(), /./), ...copyOf("worker", BUNDLE, /\.(js|wasm)$/)]);
  files.set("worker/host.js", await hostWorker()).set("wrangler.json", await builtConfig());
  publishFolder(inDist(), files);
}
