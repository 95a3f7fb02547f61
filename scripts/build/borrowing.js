// A drawing may show another, as <image href="../folder/name.svg" x y width height/>. A browser loads nothing
// from within a picture, so the build copies the other drawing in, once however often it is shown.

const BORROWED = /<image href="\.\.\/([\w-]+)\/([\w-]+)\.svg"/g;

/** Its ids get a prefix, so that they cannot meet the borrower's. @param {string} id @param {string} svg */
const asSymbol = (id, svg) =>
  svg
    .replace(/( id="|href="#|url\(#)/g, `$1${id}-`)
    .replace(/^<svg xmlns="[^"]*"/, `<symbol id="${id}"`)
    .replace(/<\/svg>$/, "</symbol>");

/**
 * @param {string} svg
 * @param {Record<string, Record<string, string>>} folders minified drawings, by folder and name
 * @returns {string}
 */
export function withBorrowed(svg, folders) {
  const symbols = new Map();
  const using = svg.replace(BORROWED, (_, folder, name) => {
    const lent = folders[folder]?.[name];
    if (!lent) throw new Error(`A drawing shows ${folder}/${name}.svg, which does not exist`);
    const id = `${folder}-${name}`;
    symbols.set(id, asSymbol(id, withBorrowed(lent, folders)));
    return `<use href="#${id}"`;
  });
  return using.replace(/<\/svg>$/, () => `${[...symbols.values()].join("")}</svg>`);
}
