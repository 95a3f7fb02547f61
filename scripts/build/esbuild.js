// How the page's source is bundled: for which browsers, and what becomes of the files that it imports.

import { readFileSync } from "node:fs";
import { nameWithin } from "../lib/files.js";
import { inRoot, inSite, ROOT } from "../lib/paths.js";
import { minify } from "./art.js";

/** @import { BuildOptions, Plugin } from "esbuild" */

/** The oldest that the game runs in. Syntax is lowered and CSS is prefixed for them; boot.ts turns older ones away. */
export const BROWSERS = { chrome: "105", safari: "16.4", ios: "16.4", firefox: "125" };

/** `url("art:app/wood")` in a stylesheet is that drawing of assets/art, written in place. @type {Plugin} */
const artInStyles = {
  name: "art",
  setup(build) {
    build.onResolve({ filter: /^art:/ }, ({ path }) => ({ path: `${path.slice(4)}.svg`, namespace: "art" }));
    build.onLoad({ filter: /./, namespace: "art" }, ({ path }) => ({
      contents: minify(readFileSync(inRoot("assets/art", path), "utf8")),
      loader: "dataurl",
    }));
  },
};

/** Bundles the file of public/ in `"worker:./file.ts"` into its text, and that in `"late-worker:./file.ts"` into a file. @type {Plugin} */
const workers = {
  name: "worker",
  setup(build) {
    build.onResolve({ filter: /^(late-)?worker:/ }, ({ path }) => {
      const [kind, entry] = path.split(":");
      return { path: entry.replace(/ts$/, "js"), namespace: "worker", pluginData: { kind, entry } };
    });
    build.onLoad({ filter: /./, namespace: "worker" }, async ({ pluginData: { kind, entry } }) => {
      const options = { ...OPTIONS, entryPoints: [entry], sourcemap: false };
      const { outputFiles } = await build.esbuild.build({ ...options, format: "iife" });
      return { contents: outputFiles[0].text, loader: kind === "worker" ? "text" : "file" };
    });
  },
};

/**
 * esbuild makes a file for each set of late parts that share code, so the start of the page would come in a dozen.
 * With every late part importing the whole start first, it stays one.
 * @param {string} start
 * @returns {Plugin}
 */
export const lateAfter = (start) => ({
  name: "late",
  setup(build) {
    build.onResolve({ filter: /./ }, async ({ path, kind, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      const found = await build.resolve(path, { kind: "import-statement", resolveDir });
      if (found.errors.length > 0) return { errors: found.errors };
      return { path: nameWithin(ROOT, found.path), namespace: "late" };
    });
    build.onLoad({ filter: /./, namespace: "late" }, ({ path }) => ({
      contents: `import "./public/${start}"; export * from "./${path}";`,
      resolveDir: ROOT,
    }));
  },
});

/** @satisfies {BuildOptions} */
export const OPTIONS = {
  absWorkingDir: inRoot("public"),
  outdir: inSite("assets"),
  publicPath: "/assets",
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  assetNames: "[name]-[hash]",
  loader: { ".wasm": "file", ".json": "file", ".woff2": "file", ".png": "copy", ".svg": "copy" },
  plugins: [artInStyles, workers],
  bundle: true,
  format: "esm",
  target: Object.entries(BROWSERS).map(([browser, version]) => browser + version),
  jsx: "automatic",
  jsxImportSource: "preact",
  charset: "utf8",
  minify: true,
  sourcemap: true,
  metafile: true,
  write: false,
  logLevel: "warning",
};
