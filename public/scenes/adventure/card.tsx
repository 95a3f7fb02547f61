// A stage's card: what it is, what its stars ask, and the ways to play it.

import type { ComponentChildren, VNode } from "preact";
import { startStage, startStageOnline, startStageOnSofa } from "../../app/index.ts";
import { Art } from "../../art/picture.tsx";
import { portraitOf } from "../../board/monsters/looks.ts";
import { portraitUrl } from "../../figures/index.ts";
import { bestOf, isOpen, isSofaOffered, page, trialOf, type Voyage } from "../../store/index.ts";
import { inMyLanguage, mapName, runTime } from "../../strings/index.ts";
import { Button, Dialog, Icon, Thumbnail } from "../../ui/index.ts";
import { hintOf } from "../bestiary/index.tsx";
import { goalArt, goalName, goalTask, starText } from "../goals/words.ts";
import { Leaderboard } from "../late.tsx";
import { Star } from "../lessons/stars.tsx";
import { lockText, newcomerAt, type Station } from "./route.ts";
import { chart } from "./state.ts";
import { RIVAL_COLOUR } from "./stops.tsx";
import { t } from "./strings.ts";

type CardProps = { station: Station; voyage: Voyage };

/** The one who leads a stage, large, and what they say or what is said of them. */
const Lead = ({ name, picture, children }: { name: string; picture: VNode; children: ComponentChildren }) => (
  <li class="brief-lead">
    {picture}
    <p>
      {name}
      <span class="hint">{children}</span>
    </p>
  </li>
);

function Foes({ station }: { station: Station }) {
  const { rival, species } = station;
  const lead = rival ? undefined : newcomerAt(station);
  return (
    <ul class="brief-foes">
      {rival && (
        <Lead
          name={inMyLanguage(rival.name)}
          picture={<img src={portraitUrl(rival.character, RIVAL_COLOUR)} alt="" />}
        >
          <q>{inMyLanguage(rival.lines.start)}</q>
        </Lead>
      )}
      {lead && (
        <Lead name={t(`species.${lead}`)} picture={<Art art={portraitOf(lead)} />}>
          {hintOf(lead)}
        </Lead>
      )}
      {species
        .filter((each) => each !== lead)
        .map((each) => (
          <li>
            <Art art={portraitOf(each)} />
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
      {/* A boss is its own goal. */}
      {!station.boss && (
        <div class="brief-goal row">
          <Art art={goalArt(goal)} />
          <p>
            {goalName(goal)}
            <span class="hint">{goalTask(goal)}</span>
          </p>
        </div>
      )}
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
      <Button
        class="purple"
        icon={chart.showsBoard ? "map" : "trophy"}
        label={t(chart.showsBoard ? "stop.details" : "stop.board")}
        onClick={() => chart.turnCard()}
      />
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
    <Dialog class="brief" title={mapName(sheet, id)} onClose={() => chart.close()}>
      {chart.showsBoard ? (
        <div class="brief-board column scrolls">
          <Leaderboard trial={trialOf({ id, voyage })} />
        </div>
      ) : (
        <Details station={station} voyage={voyage} />
      )}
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
