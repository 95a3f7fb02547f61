// A stage's card: what it is, what its stars ask, and the ways to play it.

import { startStage, startStageOnline, startStageOnSofa } from "../../app/index.ts";
import { Art } from "../../art/picture.tsx";
import { portraitUrl } from "../../figures/index.ts";
import { bestOf, isOpen, isSofaOffered, page, type Voyage } from "../../store/index.ts";
import { inMyLanguage, mapName, runTime } from "../../strings/index.ts";
import { Button, Dialog, Icon, Thumbnail } from "../../ui/index.ts";
import { goalArt, goalName, goalTask, starText } from "../goals/words.ts";
import { Star } from "../lessons/stars.tsx";
import { lockText, placeName, type Station } from "./route.ts";
import { chart } from "./state.ts";
import { RIVAL_COLOUR } from "./stops.tsx";
import { t } from "./strings.ts";

type CardProps = { station: Station; voyage: Voyage };

function Foes({ station: { rival, species, boss } }: { station: Station }) {
  return (
    <ul class="brief-foes">
      {rival && (
        <li class="brief-rival">
          <img src={portraitUrl(rival.character, RIVAL_COLOUR)} alt="" />
          <p>
            <b>{inMyLanguage(rival.name)}</b>
            <q>{inMyLanguage(rival.lines.start)}</q>
          </p>
        </li>
      )}
      {species.map((each) => (
        <li>
          <Art art={`monsters/${each}${each === boss ? "-portrait" : ""}`} />
          {t(`species.${each}`)}
        </li>
      ))}
    </ul>
  );
}

function Details({ station, voyage }: CardProps) {
  const { id, sheet, idea, goal, stars } = station;
  const best = bestOf(id, voyage);
  return (
    <div class="brief-details scrolls" tabindex={0}>
      <div class="brief-picture">
        <Thumbnail sheet={sheet} />
        {voyage === 2 && (
          <span class="tag red">
            <Icon name="bolt" />
            {t("chart.voyage-2")}
          </span>
        )}
        {best?.ticks && <span class="tag gold">{t("stop.best", { time: runTime(best.ticks) })}</span>}
      </div>
      <p class="brief-idea">{inMyLanguage(idea)}</p>
      <div class="brief-goal row">
        <Art art={goalArt(goal)} />
        <p>
          {goalName(goal)}
          <span class="hint">{goalTask(goal)}</span>
        </p>
      </div>
      <Foes station={station} />
      <ul class="brief-stars well" aria-label={t("stop.stars")}>
        {stars.map((star, index) => (
          <li class="row" data-earned={Boolean(best?.stars[index])}>
            <Star lit={Boolean(best?.stars[index])} />
            <span class="grow">{starText(star)}</span>
            {best?.stars[index] && <Icon name="check" label={t("stop.earned")} />}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Ways({ station: { id }, voyage }: CardProps) {
  return (
    <div class="brief-ways">
      {isSofaOffered() && (
        <Button icon="sofa" label={t("stop.sofa")} onClick={() => startStageOnSofa(id, voyage)} />
      )}
      <Button
        class="green"
        icon="globe"
        label={t("stop.online")}
        aria-busy={page.busy === "create"}
        onClick={() => startStageOnline(id, voyage)}
      />
      <Button
        class="gold big"
        icon="play"
        label={t("stop.play")}
        aria-busy={page.busy === "practice"}
        autofocus
        data-main
        onClick={() => startStage(id, voyage)}
      />
    </div>
  );
}

export function StageCard({ station, voyage }: CardProps) {
  const { id, sheet } = station;
  return (
    <Dialog class="brief" title={`${placeName(station)} ${mapName(sheet)}`} onClose={() => chart.close()}>
      <Details station={station} voyage={voyage} />
      {isOpen(id, voyage) ? (
        <Ways station={station} voyage={voyage} />
      ) : (
        <p class="brief-lock row well">
          <Icon name="lock" />
          {lockText(station, voyage)}
        </p>
      )}
    </Dialog>
  );
}
