// Writes the site that is served: all that public/ imports, bundled under names that follow their content, and the
// few files whose addresses must stay, with each "./path" in them turned into that file's address.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { nameWithin, publishFolder } from "../lib/files.js";
import { inRoot, inSite } from "../lib/paths.js";
import { Problem } from "../lib/report.js";
import { lateAfter, OPTIONS, workerBundle } from "./esbuild.js";
import { FONTS } from "./fonts.js";
import { checkedLanguages, inEveryLanguage } from "./languages.js";

/** @import { BuildOptions, Metafile } from "esbuild" */

const START = "main.tsx";
const ICONS = ["icon.svg", "icon-32.png", "icon-192.png", "icon-512.png", "link.png"].map(
  (name) => `gen/app-icons/${name}`,
);

/** @type {BuildOptions[]} */
const BUNDLES = [
  { entryPoints: [START], splitting: true, plugins: [...OPTIONS.plugins, lateAfter(START)] },
  {
    entryPoints: [
      "styles.css",
      "late.css",
      "screen.css",
      "scenes/admin/index.tsx",
      "scenes/admin/admin.css",
      "404.css",
      "scenes/gallery/index.ts",
      "scenes/gallery/gallery.css",
      ...ICONS,
    ],
  },
  workerBundle("./audio/synth/worker.ts"),
  workerBundle("./app/tryout/worker.ts"),
  { entryPoints: ["boot.ts", "boot.css", "404.ts"], format: "iife", target: ["chrome61", "safari11"] },
  { entryPoints: ["sw.ts"], format: "iife", outdir: inSite(), entryNames: "[name]", publicPath: "/" },
];

const FIXED = ["_headers", "manifest.webmanifest", "404.html", "admin.html", "gallery.html", "index.html"];

/** The first release's service worker looks here too, and fetches the new page when it sees a new version. */
const LISTING = "gen/precache.json";
const NOT_KEPT_OFFLINE = /^(_headers|sw\.js|(404|admin)\.html)$|^assets\/link-|\.map$/;

/** The asset server redirects `/index.html` to `/` and `/page.html` to `/page`. @param {string} name */
const servedAt = (name) => `/${name}`.replace(/(?<=\/)index\.html$|\.html$/, "");

/** Whether this is a language's file, or one of its font's. @param {string} language @param {string} path */
const belongsTo = (language, path) =>
  new RegExp(`^/assets/(${language}-\\w+\\.json|${FONTS[language]?.name}-[\\w-]+\\.woff2)$`).test(path);

/** The address of what became of a source file. @param {Metafile["outputs"]} outputs @param {string} source */
function addressOf(outputs, source) {
  // A split entry point only imports the file that has its code, and is not worth a request.
  const [path] = Object.entries(outputs).find(([, { inputs }]) => source in inputs) ??
    Object.entries(outputs).find(([, { entryPoint }]) => entryPoint === source) ?? [null];
  if (!path) throw new Problem(`A page refers to ./${source}, which the build does not make.`);
  return `/assets/${basename(path)}`;
}

export async function buildSite() {
  const languages = await checkedLanguages();
  const { build } = await import("esbuild");
  const bundles = await Promise.all(BUNDLES.map((bundle) => build({ ...OPTIONS, ...bundle }))).catch(() => {
    throw new Problem("The page could not be bundled; the reason is above.");
  });

  /** In the order of writing: no page appears before its files. @type {Map<string, string | Uint8Array>} */
  const files = new Map();
  /** @type {Metafile["outputs"]} */
  const outputs = {};
  for (const { outputFiles = [], metafile } of bundles) {
    for (const { path, contents } of outputFiles) files.set(nameWithin(inSite(), path), contents);
    Object.assign(outputs, metafile?.outputs);
  }
  for (const name of FIXED) {
    const text = inEveryLanguage(readFileSync(inRoot("public", name), "utf8"), languages);
    files.set(
      name,
      text.replace(/"\.\/([^"]+)"/g, (_, source) => `"${addressOf(outputs, source)}"`),
    );
  }

  // Some chat apps take only a whole address for a link's picture.
  const origin = (process.env.SITE_ORIGIN ?? "").trim().replace(/\/+$/, "");
  files.set("index.html", String(files.get("index.html")).replace(/(?<="og:image" content=")/, origin));

  const hash = createHash("sha256");
  for (const content of files.values()) hash.update(content);
  const version = hash.digest("hex").slice(0, 12);
  files.set("index.html", String(files.get("index.html")).replace("{{version}}", version));
  // The operator's page is of no use offline, and its script has a whole board of its own.
  const operators = addressOf(outputs, "scenes/admin/index.tsx");
  const kept = [...files.keys()]
    .filter((name) => !NOT_KEPT_OFFLINE.test(name))
    .map(servedAt)
    .filter((path) => path !== operators);
  const own = Object.fromEntries(languages.map(({ id }) => [id, kept.filter((path) => belongsTo(id, path))]));
  const shared = kept.filter((path) => !Object.values(own).flat().includes(path));
  publishFolder(inSite(), files.set(LISTING, JSON.stringify({ version, files: shared, languages: own })));
}
