// A boss's drawings, made once for each of its phases, and its portraits.
//
// A boss has four files in assets/art/bosses: `ID` and `ID-raging` are its body at ease and in an attack, `ID-head` is
// its head with its hat, and `ID-face` has four frames: as usual, attacking, hit, and dazed. Each phase should change
// the outline as well as the colour, so that the phases differ in grey.
//
// An element with `phases="1 2"` is drawn only in those phases, and
// `fill="red" phase-fill="red;gold;blue"` gives `fill` its value in each phase, and likewise for any other attribute.
// What a head has with `phases="portrait"` is drawn only in the portraits.

/** @typedef {Record<string, string>} Drawings SVG text by name */

const PHASES = [0, 1, 2];
/** The frames of a face. */
const [USUAL, BEATEN] = [0, 3];

/** Drops each element whose opening tag is unwanted, with all that is in it. @param {string} svg @param {(tag: string) => boolean} isUnwanted */
function without(svg, isUnwanted) {
  let depth = 0;
  return svg.replace(/<[^>]*>/g, (tag) => {
    if (depth === 0 && !isUnwanted(tag)) return tag;
    if (!tag.endsWith("/>")) depth += tag.startsWith("</") ? -1 : 1;
    return "";
  });
}

/** @param {string} svg @param {number} phase */
export const inPhase = (svg, phase) =>
  without(svg, (tag) => tag.match(/ phases="([^"]*)"/)?.[1].includes(String(phase)) === false)
    .replace(/ phases="[^"]*"/g, "")
    .replace(
      / ([a-z-]+)="[^"]*" phase-\1="([^"]*)"/g,
      (_, name, values) => ` ${name}="${values.split(";")[phase]}"`,
    );

/** Every drawing in every phase, as `<file>-<phase>`. @param {Drawings} sources */
export const phasesOf = (sources) =>
  Object.fromEntries(
    Object.entries(sources).flatMap(([name, svg]) =>
      PHASES.map((phase) => [`${name}-${phase}`, inPhase(svg, phase)]),
    ),
  );

/** Head and face in one still picture. @param {Drawings} sources @param {string} boss @param {number} phase @param {number} frame */
function portrait(sources, boss, phase, frame) {
  const isHidden = (/** @type {string} */ tag) =>
    tag.match(/ data-opacity="([^"]*)"/)?.[1].split(";")[frame] === "0";
  const face = without(inPhase(sources[`${boss}-face`], phase), isHidden)
    .replace(/^<svg[^>]*>/, "")
    .replaceAll(' opacity="0"', "");
  return inPhase(sources[`${boss}-head`].replaceAll(' phases="portrait"', ""), phase)
    .replace("</svg>", face)
    .replace(/ data-[a-z-]+="[^"]*"/g, "");
}

/** `<id>-portrait` as it is met, `<id>-portrait-<phase>` for the later phases, and `<id>-beaten`. @param {Drawings} sources */
export function portraitsOf(sources) {
  const bosses = Object.keys(sources).flatMap((name) => name.match(/^(.+)-head$/)?.[1] ?? []);
  return Object.fromEntries(
    bosses.flatMap((boss) => [
      ...PHASES.map((phase) => [
        `${boss}-portrait${phase ? `-${phase}` : ""}`,
        portrait(sources, boss, phase, USUAL),
      ]),
      [`${boss}-beaten`, portrait(sources, boss, 2, BEATEN)],
    ]),
  );
}
