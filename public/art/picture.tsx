import type { CSSProperties } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isLoaded, loadFolder, pictureUrl } from "./library.ts";

/** Fetches a folder of drawings, and renders the component again when it is in. If it is lost, they stay blank. */
export function useFolder(folder: string) {
  const [, render] = useState({});
  useLayoutEffect(() => {
    if (!isLoaded(folder)) loadFolder(folder).then(() => render({}), console.warn);
  }, [folder]);
}

/** A decorative picture. `art` is "<folder>/<file>". */
export function Art({ art, ...attributes }: { art: string; class?: string; style?: CSSProperties }) {
  useFolder(art.split("/")[0]);
  return <img src={pictureUrl(art)} alt="" draggable={false} {...attributes} />;
}
