import type { ClubView } from "../../gen/types.js";
import { Dialog, type DialogProps, Missing } from "../../ui/index.ts";
import { SharePicture, usePicture } from "../sharing/picture.tsx";
import { drawPoster } from "./picture.ts";
import { clubSheet, type Sheet } from "./sheet.ts";
import { t } from "./strings.ts";

/** The picture of a sheet, and the way to pass it on. */
export function usePoster(sheet: Sheet) {
  const { value: picture, failures } = usePicture(() => drawPoster(sheet), [JSON.stringify(sheet)]);
  const name = `${sheet.name}.jpg`;
  return {
    picture:
      failures > 0 ? (
        <Missing part="podium" />
      ) : (
        <div class="podium-picture">
          {picture ? <img src={picture.url} alt={t("poster.title")} /> : <span class="spinner" />}
        </div>
      ),
    share: <SharePicture picture={picture} name={name} label={t("podium.share")} />,
  };
}

/** With more rows than this, the whole of it would show too small to read. */
const MOST_AT_A_GLANCE = 40;

export function PosterDialog({ sheet, onClose }: DialogProps & { sheet: Sheet }) {
  const { picture, share } = usePoster(sheet);
  const isLong = sheet.rows.length > MOST_AT_A_GLANCE;
  return (
    <Dialog class={`poster ${isLong ? "long" : ""}`} title={t("poster.title")} onClose={onClose}>
      {picture}
      {share}
    </Dialog>
  );
}

/** A club's last evening. */
export const Poster = ({ club, onClose }: DialogProps & { club: ClubView }) => (
  <PosterDialog sheet={clubSheet(club)} onClose={onClose} />
);
