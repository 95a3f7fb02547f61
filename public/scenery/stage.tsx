// Scenery: the pictures around the game, from the logo and login backdrops to the result's confetti.
// Components take all they show as props and know nothing of the store, the network or the language.
// Only transform and opacity are animated, so that a phone composites them without repainting.

import { Art } from "../art/picture.tsx";

/** One picture of a group. Lengths are stage units: a pixel at 1366 x 768. */
export type Piece = {
  art: string;
  width: number;
  /** Its foot, rightwards and upwards from the group's spot. */
  at?: [number, number];
  /** A `move-` class, or another look. */
  class?: string;
  /** Seconds into its motion, so that neighbours move out of step. */
  lead?: number;
};

/** Percent from the left, percent from the top, and a scale. */
type Spot = [number, number, number?];

/** Pieces that stay together, back to front, with a spot for each shape of screen. */
export type Group = {
  wide: Spot;
  /** Without one, an upright phone leaves the group out. */
  tall?: Spot;
  /** For a phone on its side, where the logo sits beside the panel; `wide` by default. */
  short?: Spot;
  /** A `move-` class that moves them as one. */
  motion?: string;
  lead?: number;
  pieces: Piece[];
};

export function Pieces({ pieces }: { pieces: Piece[] }) {
  return pieces.map(({ art, width, at: [x, y] = [0, 0], class: look = "", lead = 0 }) => {
    const style = { "--x": x, "--y": y, "--width": width, "--lead": lead };
    return <Art art={art} class={`piece ${look}`} style={style} />;
  });
}

export function Groups({ groups }: { groups: Group[] }) {
  return groups.map(({ wide, tall, short, motion = "", lead = 0, pieces }) => {
    const style = {
      "--lead": lead,
      ...spotStyle("wide", wide),
      ...spotStyle("tall", tall ?? wide),
      ...spotStyle("short", short ?? wide),
    };
    return (
      <div class={`backdrop-group ${motion} ${tall ? "" : "backdrop-wide-only"}`} style={style}>
        <Pieces pieces={pieces} />
      </div>
    );
  });
}

function spotStyle(shape: "wide" | "tall" | "short", [left, top, scale = 1]: Spot) {
  return { [`--${shape}-left`]: `${left}%`, [`--${shape}-top`]: `${top}%`, [`--${shape}-scale`]: scale };
}
