// A boss's drawings, made once for each of its phases, and its two portraits.
//
// In assets/art/bosses, an element with `phases="1 2"` is drawn only in those phases, and
// `fill="red" phase-fill="red;gold;blue"` gives `fill` its value in each phase, and likewise for any other attribute.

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

/** Every drawing in every phase, as `<file>-<phase>`. @param {Record<string, string>} sources */
export const phasesOf = (sources) =>
  Object.fromEntries(
    Object.entries(sources).flatMap(([name, svg]) =>
      PHASES.map((phase) => [`${name}-${phase}`, inPhase(svg, phase)]),
    ),
  );

/** Head and face in one still picture: `<id>-portrait` as it is met, and `<id>-beaten`. @param {Record<string, string>} sources */
export function portraitsOf(sources) {
  /** @param {string} boss @param {number} phase @param {number} frame */
  const portrait = (boss, phase, frame) => {
    const isHidden = (/** @type {string} */ tag) =>
      tag.match(/ data-opacity="([^"]*)"/)?.[1].split(";")[frame] === "0";
    const face = without(inPhase(sources[`${boss}-face`], phase), isHidden)
      .replace(/^<svg[^>]*>/, "")
      .replaceAll(' opacity="0"', "");
    return inPhase(sources[`${boss}-head`], phase)
      .replace("</svg>", face)
      .replace(/ data-[a-z-]+="[^"]*"/g, "");
  };
  const bosses = Object.keys(sources).flatMap((name) => name.match(/^(.+)-head$/)?.[1] ?? []);
  return Object.fromEntries(
    bosses.flatMap((boss) => [
      [`${boss}-portrait`, portrait(boss, 0, USUAL)],
      [`${boss}-beaten`, portrait(boss, 2, BEATEN)],
    ]),
  );
}
