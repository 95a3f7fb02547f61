import { html } from "../../gen/vendor/ui.js";
import { Art } from "./art.js";

/**
 * One picture of a group. Lengths are stage units: a pixel at 1366 x 768.
 * @typedef {object} Piece
 * @property {string} art
 * @property {number} width
 * @property {[number, number]} [at] its foot, rightwards and upwards from the group's spot
 * @property {string} [class] a `move-` class, or another look
 * @property {number} [lead] seconds into its motion, so that neighbours move out of step
 */

/**
 * Percent from the left, percent from the top, and a scale.
 * @typedef {[number, number, number?]} Spot
 */

/**
 * Pieces that stay together, back to front, with a spot for each shape of screen.
 * @typedef {object} Group
 * @property {Spot} wide
 * @property {Spot} [tall] without one, an upright phone leaves the group out
 * @property {Spot} [short] for a phone on its side, where the logo sits beside the panel; `wide` by default
 * @property {string} [motion] a `move-` class that moves them as one
 * @property {number} [lead]
 * @property {Piece[]} pieces
 */

/** @param {{pieces: Piece[]}} props */
export function Pieces({ pieces }) {
  return pieces.map(({ art, width, at: [x, y] = [0, 0], class: look = "", lead = 0 }) => {
    const style = { "--x": x, "--y": y, "--width": width, "--lead": lead };
    return html`<${Art} art=${art} class="piece ${look}" style=${style} />`;
  });
}

/** @param {{groups: Group[]}} props */
export function Groups({ groups }) {
  return groups.map(({ wide, tall, short, motion = "", lead = 0, pieces }) => {
    const style = {
      "--lead": lead,
      ...spotStyle("wide", wide),
      ...spotStyle("tall", tall ?? wide),
      ...spotStyle("short", short ?? wide),
    };
    return html`
      <div class="backdrop-group ${motion} ${tall ? "" : "backdrop-wide-only"}" style=${style}>
        <${Pieces} pieces=${pieces} />
      </div>
    `;
  });
}

/**
 * @param {"wide" | "tall" | "short"} shape
 * @param {Spot} spot
 */
function spotStyle(shape, [left, top, scale = 1]) {
  return { [`--${shape}-left`]: `${left}%`, [`--${shape}-top`]: `${top}%`, [`--${shape}-scale`]: scale };
}
