// What the oldest browsers that we serve can do, by MDN's data. A feature is named by its path there.

import { createRequire } from "node:module";
import { BROWSERS } from "../build/esbuild.js";

/** @import { CompatData, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data" */
/** @typedef {{feature: string, line: number, prefixes?: string[]}} Use `prefixes` are those it is also written with */

/** @type {CompatData} */
const DATA = createRequire(import.meta.url)("@mdn/browser-compat-data");

const { chrome, safari, ios, firefox } = BROWSERS;
const OLDEST = { chrome, chrome_android: chrome, webview_android: chrome, safari, safari_ios: ios, firefox };

/** @param {string} feature such as "css.properties.zoom" */
const entryOf = (feature) =>
  feature
    .split(".")
    .reduce(
      (/** @type {Identifier | undefined} */ entry, key) =>
        entry && Object.hasOwn(entry, key) ? entry[key] : undefined,
      /** @type {Identifier} */ (/** @type {unknown} */ (DATA)),
    );

/** @param {string} feature */
export const isKnown = (feature) => entryOf(feature)?.__compat !== undefined;

/** The data writes "≤37" for a version that nobody has narrowed down. @param {unknown} version @param {string} oldest */
const reached = (version, oldest) =>
  typeof version === "string" && version.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;

/**
 * The oldest browsers that lack the feature, or lack a part that their later versions have. A part that is missing
 * to this day is no matter of age, and a vendor's own feature is meant for that vendor alone.
 * @param {Pick<Use, "feature" | "prefixes">} use
 */
export function lacking({ feature, prefixes = [] }) {
  const support = entryOf(feature)?.__compat?.support;
  if (!support || /\.-(webkit|moz)-/.test(feature)) return [];
  return Object.entries(OLDEST).flatMap(([browser, oldest]) => {
    /** @type {SimpleSupportStatement[]} */
    const statements = [support[/** @type {keyof typeof OLDEST} */ (browser)] ?? []].flat();
    const has = statements.some(
      ({ version_added, version_removed, prefix, alternative_name, flags, partial_implementation }) =>
        reached(version_added, oldest) &&
        !reached(version_removed, oldest) &&
        (!prefix || prefixes.includes(prefix)) &&
        !(alternative_name || flags || (partial_implementation && version_removed)),
    );
    return has ? [] : [`${browser} ${oldest}`];
  });
}
