import type { CSSProperties } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { loadFolder, pictureUrl } from "./library.ts";

/** Fetches a folder of drawings. If it is lost, they stay blank. */
export const useFolder = (folder: string) =>
  useLayoutEffect(() => void loadFolder(folder).catch(console.warn), [folder]);

/** A decorative picture. `art` is "<folder>/<file>". */
export function Art({ art, ...attributes }: { art: string; class?: string; style?: CSSProperties }) {
  useFolder(art.split("/")[0]);
  return <img src={pictureUrl(art)} alt="" draggable={false} {...attributes} />;
}
