// The features that a style sheet still uses once esbuild has lowered it and added prefixes.

import { SourceMap } from "node:module";
import { parse, walk } from "css-tree";
import { transformSync } from "esbuild";
import { OPTIONS } from "../build/esbuild.js";
import { isKnown } from "./support.js";

/** @import { CssNode, WalkContext } from "css-tree" */
/** @import { Use } from "./support.js" */

const PREFIX = "-webkit-";
/** Where the data keeps functions. */
const FUNCTION_FAMILIES = [
  "",
  "color.",
  "gradient.",
  "image.",
  "basic-shape.",
  "easing-function.",
  "transform-function.",
];
/** The data groups most units under names of its own. */
const UNIT_FAMILIES = Object.entries({
  container_query_length_units: /^cq/,
  viewport_percentage_units_dynamic: /^dv/,
  viewport_percentage_units_large: /^lv/,
  viewport_percentage_units_small: /^sv/,
});

/** @param {CssNode} node @param {WalkContext} within @returns {string[]} paths under "css" */
function featuresOf(node, { declaration, atrule }) {
  const property = declaration && `properties.${declaration.property.replace(PREFIX, "")}`;
  switch (node.type) {
    case "Atrule":
      return [`at-rules.${node.name}`];
    case "Feature":
      return [`at-rules.${atrule?.name}.${node.name.replace(/^(min|max)-/, "")}`];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`selectors.${node.name}`];
    case "Declaration":
      return [
        `properties.${isKnown(`css.properties.${node.property}`) ? node.property : node.property.replace(PREFIX, "")}`,
      ];
    case "Identifier":
      return [`${property}.${node.name}`];
    case "Operator":
      return declaration?.property === "content" && node.value.trim() === "/" ? [`${property}.alt_text`] : [];
    case "Function":
      return [
        `${property}.${node.name}`,
        ...FUNCTION_FAMILIES.map((family) => `types.${family}${node.name}`),
      ];
    case "Dimension":
      return [`types.length.${UNIT_FAMILIES.find(([, units]) => units.test(node.unit))?.[0] ?? node.unit}`];
    default:
      return [];
  }
}

/** What stands under `@supports` has been asked about, and is left out. @param {string} source @returns {Use[]} */
export function usesInStyles(source) {
  const { code, map } = transformSync(source, { loader: "css", target: OPTIONS.target, sourcemap: true });
  const origins = new SourceMap(JSON.parse(map));
  /** @type {Use[]} */
  const uses = [];
  walk(parse(code, { positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const { line = 1, column = 1 } = node.loc?.start ?? {};
    const origin = origins.findOrigin(line, column);
    const property = (node.type === "Declaration" ? node : this.declaration)?.property.replace(PREFIX, "");
    const prefixed = this.block?.children.some(
      (other) => other.type === "Declaration" && other.property === PREFIX + property,
    );
    for (const feature of featuresOf(node, this)) {
      uses.push({
        feature: `css.${feature}`,
        line: "lineNumber" in origin ? origin.lineNumber : line,
        prefixes: prefixed ? [PREFIX] : [],
      });
    }
    return undefined;
  });
  return uses;
}
