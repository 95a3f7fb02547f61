import { useEffect, useState } from "preact/hooks";
import { shareFile } from "../../app/index.ts";
import type { Standings } from "../../gen/types.js";
import { siteOrigin } from "../../store/index.ts";
import { entrantName } from "../../strings/index.ts";
import { Button, Dialog, Face, Fitted, Icon } from "../../ui/index.ts";
import { drawPodium } from "./picture.ts";
import { t } from "./strings.ts";

/** The end of a series. The picture is an <img>, which a chat app's browser lets people save with a long press. */
export function Podium({ standings, onClose }: { standings: Standings; onClose: () => void }) {
  const site = siteOrigin();
  const [picture, setPicture] = useState<{ blob: Blob; url: string } | null>(null);
  useEffect(() => {
    drawPodium(standings, site).then(
      (blob) => setPicture(blob && { blob, url: URL.createObjectURL(blob) }),
      console.warn,
    );
  }, [standings.first, site]);
  useEffect(() => () => picture && URL.revokeObjectURL(picture.url), [picture]);
  const rows = standings.contenders.map(({ entrant, wins, champion, awards }) => (
    <li class="row well" data-champion={String(champion)}>
      <Face {...entrant} />
      <div class="grow">
        <Fitted text={entrantName(entrant)} />
        <p class="podium-awards">
          {awards.map((award) => (
            <span class="tag gold">{t(`award.${award}`)}</span>
          ))}
        </p>
      </div>
      {champion && <Icon name="crown" />}
      {t("podium.wins", { count: wins })}
    </li>
  ));
  return (
    <Dialog class="podium" title={t("series.podium")} onClose={onClose}>
      <div class="podium-picture well">{picture && <img src={picture.url} alt={t("series.podium")} />}</div>
      <div class="podium-side">
        <Button
          class="gold"
          icon="send"
          label={t("podium.share")}
          aria-busy={!picture}
          onClick={() => picture && shareFile(picture.blob, `${t("game.name")}.jpg`)}
        />
        <ol>{rows}</ol>
      </div>
    </Dialog>
  );
}
