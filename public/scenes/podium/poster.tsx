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

/** A club's last evening. */
export function Poster({ club, onClose }: DialogProps & { club: ClubView }) {
  const { picture, share } = usePoster(clubSheet(club));
  return (
    <Dialog class="poster" title={t("poster.title")} onClose={onClose}>
      {picture}
      {share}
    </Dialog>
  );
}
