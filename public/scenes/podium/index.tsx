import type { Standings } from "../../gen/types.js";
import { entrantName } from "../../strings/index.ts";
import { Dialog, Face, Fitted, Icon } from "../../ui/index.ts";
import { usePoster } from "./poster.tsx";
import { seriesSheet } from "./sheet.ts";
import { t } from "./strings.ts";

/** The end of a series. */
export function Podium({ standings, onClose }: { standings: Standings; onClose: () => void }) {
  const { picture, share } = usePoster(seriesSheet(standings));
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
        <ol>{rows}</ol>
      </div>
    </Dialog>
  );
}
