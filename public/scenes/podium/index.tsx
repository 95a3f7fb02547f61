import type { Standings } from "../../gen/types.js";
import { isOwner, visit } from "../../store/index.ts";
import { entrantName } from "../../strings/index.ts";
import { Dialog, DialogButton, type DialogProps, Face, Fitted, Icon } from "../../ui/index.ts";
import { ClubEmblem } from "../club/emblem.tsx";
import { FoundClubDialog, Tonight } from "../late.tsx";
import { roomTitle } from "../room/bar.tsx";
import { usePoster } from "./poster.tsx";
import { seriesSheet } from "./sheet.ts";
import { t } from "./strings.ts";

const ClubPoster = (props: DialogProps) => <Tonight poster {...props} />;

const FoundFromRoom = (props: DialogProps) => <FoundClubDialog room={visit.room?.code} {...props} />;

/** In a club's room its poster, and in any other the owner's way to make it a club. */
function ClubOffer() {
  const club = visit.room?.club;
  if (club) {
    return (
      <div class="podium-club row well">
        <ClubEmblem emblem={club.emblem} />
        <p class="grow" role="status">
          <Fitted text={club.name} />
          <small>{t("podium.in-club")}</small>
        </p>
        <DialogButton class="purple" label={t("podium.club-poster")} dialog={ClubPoster} />
      </div>
    );
  }
  if (visit.practice || !isOwner()) return null;
  return <DialogButton class="green" icon="flag" label={t("podium.found")} dialog={FoundFromRoom} />;
}

/** The end of a series. */
export function Podium({ standings, onClose }: { standings: Standings; onClose: () => void }) {
  const { picture, share } = usePoster(seriesSheet(standings, roomTitle()));
  const rows = standings.contenders.map(
    ({ entrant, played, wins, points, total, place, champion, awards }) => (
      <li class="row well" data-champion={String(champion)}>
        <b class="podium-place">{place}</b>
        <Face {...entrant} seat={played > 0 ? entrant.seat : undefined} />
        <div class="grow">
          <Fitted text={entrantName(entrant)} />
          <p class="podium-awards">
            {awards.map((award) => (
              <span class="tag gold">{t(`award.${award}`)}</span>
            ))}
          </p>
        </div>
        {champion && <Icon name="crown" />}
        <p class="podium-score">
          {t("podium.points", { count: points })}
          <small>
            {played > 0
              ? `${t("podium.wins", { count: wins })} · ${t("podium.traps", { count: total.traps })}`
              : t("podium.waited")}
          </small>
        </p>
      </li>
    ),
  );
  return (
    <Dialog class="podium" title={t("series.podium")} onClose={onClose}>
      {picture}
      <div class="podium-side">
        {share}
        <ClubOffer />
        <ol>{rows}</ol>
        <p class="hint">{t("series.points")}</p>
      </div>
    </Dialog>
  );
}
