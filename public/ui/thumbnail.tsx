import { thumbnailUrl } from "../board/index.ts";
import type { MapChoice, MapSheet } from "../gen/types.js";
import { t } from "../strings/index.ts";
import { useDownload } from "./download.tsx";
import { Icon } from "./icon.tsx";
import { Lettering } from "./text.tsx";

/** About the largest that most are shown. */
const WIDTH_PX = 270;

type Props = { sheet: MapSheet | null; choice?: MapChoice; width?: number };

/** A small picture of a map, or a mark for one that is yet to be drawn or made up, or whose art has not come. */
export function Thumbnail({ sheet, choice, width = WIDTH_PX }: Props) {
  const { value: url, failures } = useDownload(
    async () => sheet && thumbnailUrl(sheet, width),
    [sheet?.theme, sheet?.rows.join()],
  );
  const lacksArt = sheet && failures > 0;
  // Left to itself, WebKit paints the frame a few times before it has decoded the picture.
  return (
    <span class="thumbnail centred" aria-hidden={!lacksArt}>
      {!sheet && <Lettering text={choice?.kind === "surprise" ? "!" : "?"} />}
      {sheet && url && <img src={url} alt="" decoding="sync" />}
      {lacksArt && <Icon name="offline" label={t("map.not-downloaded")} />}
    </span>
  );
}
