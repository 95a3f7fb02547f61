// The built-in objects, methods and properties that a TypeScript project uses. The checker tells whose each name is.

import { isIdentifier } from "typescript/ast/is";
import { API } from "typescript/sync";
import { isKnown } from "./support.js";

/** @import { Node } from "typescript/ast" */
/** @import { Checker, Symbol as Meaning } from "typescript/sync" */
/** @import { Use } from "./support.js" */

/** TypeScript's own declarations of the language and the DOM. */
const STANDARD_LIBRARY = /\/lib\.[\w.]+\.d\.ts$/;

/** @param {Node} node @param {Node[]} found */
function namesIn(node, found = []) {
  if (isIdentifier(node)) found.push(node);
  node.forEachChild((child) => void namesIn(child, found));
  return found;
}

/** The data's name for what TypeScript calls `ReadonlyArray`, `ArrayConstructor` or `Uint8Array`. @param {string} name */
const plainName = (name) =>
  name
    .replace(/^Readonly|Constructor$/, "")
    .replace(/^IteratorObject$/, "Iterator")
    .replace(/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/, "TypedArray");

/**
 * TypeScript declares many members on mixins, which the data lists under each interface that has them. So the
 * owner is looked for among the type that the member was taken from and its bases.
 * @param {Checker} checker @param {Node} name @param {Meaning} meaning
 */
function ownersOf(checker, name, meaning) {
  const owners = [meaning.getParent()?.name ?? ""];
  const { expression } = /** @type {Node & {expression?: Node}} */ (name.parent);
  if (!expression || expression === name) return [...owners, "Window"];
  const types = [checker.getNonNullableType(checker.getTypeAtLocation(expression))];
  for (const type of types) {
    owners.push(type.getSymbol()?.name ?? "");
    if (type.isIntersectionType()) types.push(...type.getTypes());
    if (type.isClassOrInterface()) types.push(...checker.getBaseTypes(type));
  }
  // A static member of the DOM hangs on a variable with no named type.
  return [...owners, expression.getText(), "Window"];
}

/** @param {Checker} checker @param {Node} name @param {Meaning} meaning */
function featureOf(checker, name, meaning) {
  const event = meaning.name.replace(/^on(.*)/, "$1_event");
  const members = ownersOf(checker, name, meaning).flatMap((owner) =>
    [meaning.name, `${meaning.name}_static`, event].flatMap((member) => [
      `${owner}.${member}`,
      `${plainName(owner)}.${member}`,
    ]),
  );
  return [...members, meaning.name]
    .flatMap((path) => [`api.${path}`, `javascript.builtins.${path}`, `webassembly.api.${path}`])
    .find(isKnown);
}

/** @param {string} config a tsconfig file @returns {Map<string, Use[]>} by file */
export function usesInScripts(config) {
  const api = new API();
  try {
    const [{ program, checker, parsedCommandLine }] = api
      .createSnapshot({ openProjects: [config] })
      .getProjects();
    const usesIn = (/** @type {string} */ path) => {
      const file = program.getSourceFile(path);
      if (!file) return [];
      const names = namesIn(file);
      return checker.getSymbolAtLocation(names).flatMap((meaning, index) => {
        if (!meaning?.declarations.some(({ path }) => STANDARD_LIBRARY.test(path))) return [];
        const feature = featureOf(checker, names[index], meaning);
        return feature
          ? [{ feature, line: file.getLineAndCharacterOfPosition(names[index].getStart()).line + 1 }]
          : [];
      });
    };
    return new Map(parsedCommandLine.fileNames.map((path) => [path, usesIn(path)]));
  } finally {
    api.close();
  }
}
