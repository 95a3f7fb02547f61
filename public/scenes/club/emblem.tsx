import { loadDrawing, svgUrl } from "../../art/library.ts";
import { Art } from "../../art/picture.tsx";

/** In the order of their numbers, which clubs store. */
export const EMBLEM_NAMES =
  "bubble anchor octopus crab whale shell lighthouse boat turtle starfish puffer chest".split(" ");

/** A later server may have more of them. */
const artOf = (emblem: number) => `emblems/${EMBLEM_NAMES[emblem] ?? EMBLEM_NAMES[0]}`;

/** One em square. */
export const ClubEmblem = ({ emblem }: { emblem: number }) => (
  <Art class="club-emblem" art={artOf(emblem)} style={{ flex: "none", width: "1em", height: "1em" }} />
);

/** A square picture for a canvas. */
export async function loadEmblem(emblem: number) {
  const image = Object.assign(new Image(), { src: svgUrl(await loadDrawing(artOf(emblem))) });
  await image.decode();
  return image;
}
