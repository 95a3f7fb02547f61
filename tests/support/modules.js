// The page's modules by themselves, for tests of one part. The site serves them only bundled.

import { build } from "esbuild";
import { OPTIONS } from "../../scripts/build/esbuild.js";
import { inRoot } from "../../scripts/lib/paths.js";

/** An address of the site that starts nothing. */
export const BLANK = "/gen/precache.json";

/**
 * A script that puts all that these modules export in `window[name]`. The files that they fetch are the site's own.
 * @param paths from public/, or the names of packages
 */
export async function bundled(name, paths) {
  const exports = paths.map((path) => `export * from "${path.includes(".") ? `./${path}` : path}";`);
  const contents = exports.join("\n");
  const { outputFiles } = await build({
    ...OPTIONS,
    stdin: { contents, resolveDir: inRoot("public") },
    format: "iife",
    globalName: "exported",
    sourcemap: false,
  });
  const { text } = outputFiles.find(({ path }) => path.endsWith(".js"));
  return `(() => { ${text}; window.${name} = exported; })()`;
}
