/** @import { MapSheet } from "../../gen/types.js" */

import { html, useEffect, useState } from "../../gen/vendor/ui.js";
import { thumbnailUrl } from "../board/index.js";
import { Lettering } from "./text.js";

/** About the largest that one is shown. */
const WIDTH_PX = 270;

/**
 * A small picture of a map, or a question mark for one that is yet to be drawn.
 * @param {{sheet: MapSheet | null}} props
 */
export function Thumbnail({ sheet }) {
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
  return html`
    <span class="thumbnail" aria-hidden="true">
      ${sheet ? url && html`<img src=${url} alt="" />` : html`<${Lettering} text="?" />`}
    </span>
  `;
}
