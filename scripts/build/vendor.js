// The page's two libraries, copied from npm as single ES modules so that the page itself needs no bundler.

import { hashFiles, publishFolder } from "../lib/files.js";
import { inGen, inRoot, ROOT } from "../lib/paths.js";
import { unlessFresh } from "../lib/stamp.js";

const PREACT = `export { Component, createContext, createRef, Fragment, h, render } from "preact";
export * from "preact/hooks";
`;
const UQR = `export { encode, renderSVG } from "uqr";\n`;

const MODULES = {
  ui: {
    source: `${PREACT}import { h } from "preact"; import htm from "htm"; export const html = htm.bind(h);`,
    types: `${PREACT}export type { ComponentChildren, RefObject, VNode } from "preact";
export const html: (strings: TemplateStringsArray, ...values: unknown[]) => import("preact").VNode;
`,
  },
  uqr: { source: UQR, types: UQR },
};

export async function buildVendor() {
  const key = hashFiles([inRoot("package-lock.json"), inRoot("scripts/build/vendor.js")]);
  await unlessFresh({ name: "vendor", key, outputs: [inGen("vendor")] }, async () => {
    const { build } = await import("esbuild");
    const contents = new Map();
    for (const [name, { source, types }] of Object.entries(MODULES)) {
      const { outputFiles } = await build({
        stdin: { contents: source, resolveDir: ROOT },
        bundle: true,
        minify: true,
        format: "esm",
        target: "es2022",
        write: false,
      });
      contents.set(`${name}.js`, outputFiles[0].contents).set(`${name}.d.ts`, types);
    }
    publishFolder(inGen("vendor"), contents);
  });
}
