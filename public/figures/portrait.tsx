import type { CSSProperties } from "preact";
import { useFolder } from "../art/picture.tsx";
import type { Character } from "./cast.ts";
import { packOf } from "./cast.ts";
import type { Pose } from "./index.ts";
import { faceUrl, portraitUrl } from "./index.ts";

type Props = { character: Character; colour: number; class?: string; style?: CSSProperties; alt?: string };

/** The whole figure, square. It fetches its own sheet, and is blank until that is in. */
export function Portrait({ character, colour, pose, alt = "", ...attributes }: Props & { pose?: Pose }) {
  useFolder(packOf(character));
  return <img src={portraitUrl(character, colour, pose)} alt={alt} {...attributes} />;
}

/** Likewise, head and shoulders. */
export function Headshot({ character, colour, alt = "", ...attributes }: Props) {
  useFolder(packOf(character));
  return <img src={faceUrl(character, colour)} alt={alt} {...attributes} />;
}
