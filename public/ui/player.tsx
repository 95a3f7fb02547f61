// The marks that tell players apart: colour, and for those who cannot see it, a number and an emblem.

import type { ComponentChildren } from "preact";
import { BitmapIcon } from "../art/bitmap-icon.tsx";
import { COLOURS, faceSvg } from "../figures/index.ts";
import type { Character } from "../gen/types.js";

/** The numbers of so many seats, teams or colours. */
export const numbers = (count: number) => [...Array(count).keys()];

/** A style that hands a colour's shades to the CSS. */
export function shades(colour: number) {
  const { main, light, dark, line, text } = COLOURS[colour];
  return { "--main": main, "--light": light, "--dark": dark, "--line": line, "--text": text };
}

export function Emblem({ colour }: { colour: number }) {
  return (
    <svg class="emblem" viewBox="-5.5 -5.5 11 11" aria-hidden="true">
      <path d={COLOURS[colour].emblemPath} />
    </svg>
  );
}

export function Badge({ seat, colour }: { seat: number; colour: number }) {
  return (
    <span class="badge" translate={false} style={shades(colour)}>
      <Emblem colour={colour} />
      {seat + 1}
    </span>
  );
}

export function FacePicture({
  character,
  colour,
  ...attributes
}: {
  character: Character;
  colour: number;
  class?: string;
}) {
  return (
    <BitmapIcon art={`face/${character}/${colour}`} draw={() => faceSvg(character, colour)} {...attributes} />
  );
}

type FaceProps = { seat?: number; colour: number; character: Character; children?: ComponentChildren };

/** One em wide, and with a `seat` it has a badge beside it. */
export function Face({ seat, colour, character, children }: FaceProps) {
  return (
    <span class="face" style={shades(colour)}>
      <FacePicture class="face-picture" character={character} colour={colour} />
      {seat !== undefined && <Badge seat={seat} colour={colour} />}
      {children}
    </span>
  );
}
