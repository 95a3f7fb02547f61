// How the page's source is bundled: for which browsers, and what becomes of the files that it imports.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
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

/** @param {string} path from public/ @returns {BuildOptions} */
export const workerBundle = (path) => ({
  entryPoints: [path],
  format: "iife",
  // The script of a wasm module names this, and a classic worker has none.
  define: { "import.meta.url": "self.location.href" },
});

/**
 * `import source from "worker:./file.ts"` is the text of that file of public/, bundled. With `late-worker:` it is
 * the address of that bundle, which must be among the site's.
 * @type {Plugin}
 */
const workers = {
  name: "worker",
  setup(build) {
    build.onResolve({ filter: /^(late-)?worker:/ }, ({ path }) => {
      const [namespace, entry] = path.split(":");
      return { path: entry, namespace };
    });
    for (const namespace of ["worker", "late-worker"]) {
      build.onLoad({ filter: /./, namespace }, async ({ path }) => {
        const isLate = namespace === "late-worker";
        const options = { ...OPTIONS, ...workerBundle(path), sourcemap: isLate };
        const { outputFiles = [] } = await build.esbuild.build(options);
        const [script] = outputFiles.filter((file) => file.path.endsWith(".js"));
        return { contents: isLate ? `/assets/${basename(script.path)}` : script.text, loader: "text" };
      });
    }
  },
};

/** `import url from "late-styles:./file.css"` is the address of that stylesheet, which must be among the site's. @type {Plugin} */
const lateStyles = {
  name: "late-styles",
  setup(build) {
    const namespace = "late-styles";
    build.onResolve({ filter: /^late-styles:/ }, ({ path }) => ({ path: path.split(":")[1], namespace }));
    build.onLoad({ filter: /./, namespace }, async ({ path }) => {
      const { outputFiles = [] } = await build.esbuild.build({ ...OPTIONS, entryPoints: [path] });
      const [sheet] = outputFiles.filter((file) => file.path.endsWith(".css"));
      return { contents: `/assets/${basename(sheet.path)}`, loader: "text" };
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
  plugins: [artInStyles, workers, lateStyles],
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
