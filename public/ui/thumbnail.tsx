import { useEffect, useState } from "preact/hooks";
import { thumbnailUrl } from "../board/index.ts";
import type { MapChoice, MapSheet } from "../gen/types.js";
import { Lettering } from "./text.tsx";

/** About the largest that one is shown. */
const WIDTH_PX = 270;

/** A small picture of a map, or a mark for one that is yet to be drawn or made up. */
export function Thumbnail({ sheet, choice }: { sheet: MapSheet | null; choice?: MapChoice }) {
  const [url, setUrl] = useState("");
  useEffect(() => {
    let wanted = true;
    // If its art will not load, the frame stays empty; the match reports that failure when it matters.
    if (sheet)
      thumbnailUrl(sheet, WIDTH_PX).then(
        (drawn) => wanted && setUrl(drawn),
        () => setUrl(""),
      );
    return () => {
      wanted = false;
    };
  }, [sheet?.theme, sheet?.rows.join()]);
  // Left to itself, WebKit paints the frame a few times before it has decoded the picture.
  return (
    <span class="thumbnail centred" aria-hidden="true">
      {sheet ? (
        url && <img src={url} alt="" decoding="sync" />
      ) : (
        <Lettering text={choice?.kind === "surprise" ? "!" : "?"} />
      )}
    </span>
  );
}
