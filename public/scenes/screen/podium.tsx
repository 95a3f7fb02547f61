// The end: the first three on their steps, and everybody else around them.

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { soundEffect } from "../../app/screen/sound.ts";
import { Art } from "../../art/picture.tsx";
import { portraitUrl } from "../../figures/index.ts";
import { Celebration } from "../../scenery/celebration.tsx";
import { scatter } from "../../scenery/particles.tsx";
import { Face, Fitted } from "../../ui/index.ts";
import { Place } from "../club/table.tsx";
import { SideTotals } from "../cup/sides.tsx";
import { MOST_ON_A_STEP, onSteps, STEPS } from "../podium/stage.ts";
import { usePage } from "./hooks.ts";
import type { Ranked, Side } from "./people.ts";
import { Sign, type Title } from "./sign.tsx";
import { t } from "./strings.ts";

/** Of those who are on no step, so many are named at a time, and so many stand by. */
const RUNNERS_UP = 5;
const ONLOOKERS = 24;
const FIRST_PAGE_MS = 10_000;
const PAGE_MS = 4000;

function Step({ standing, spot }: { standing: Ranked[]; spot: number }) {
  const place = standing[0]?.place ?? spot;
  const [crest, foot, line] = STEPS[place - 1].tones;
  const shown = standing.slice(0, MOST_ON_A_STEP);
  const style = { "--crest": crest, "--foot": foot, "--outline": line, "--standing": shown.length || 1 };
  return (
    <li class="screen-step" data-spot={spot} data-place={place} style={style}>
      <div class="screen-winners">
        {shown.map(({ character, colour }) => (
          <img src={portraitUrl(character, colour, "win")} alt="" />
        ))}
        {place === 1 && shown.length === 1 && <Art art="result/trophy" class="screen-trophy" />}
      </div>
      <div class="screen-block outlined">
        <b>{place}</b>
        <div>
          {shown.map(({ name }) => (
            <Fitted text={name} />
          ))}
        </div>
        {shown.length < standing.length && <p>{t("screen.tied", { count: standing.length })}</p>}
      </div>
    </li>
  );
}

/** They fill the ground from the steps outwards, on both sides, in three rows. */
function Onlookers({ people }: { people: Ranked[] }) {
  const figures = people.slice(0, ONLOOKERS).map(({ character, colour }, index) => {
    const [side, rank] = [index % 2 ? 1 : -1, Math.floor(index / 2)];
    const style = {
      ...scatter(index, 1),
      "--side": side,
      "--depth": rank % 3,
      "--out": Math.floor(rank / 3),
    };
    return (
      <img
        class="screen-onlooker"
        src={portraitUrl(character, colour, index % 3 ? "win" : "idle")}
        alt=""
        style={style}
      />
    );
  });
  return <>{figures}</>;
}

type Props = { title: Title; rows: Ranked[]; sides?: Side[]; headline: string; children: ComponentChildren };

export function Podium({ title, rows, sides = [], headline, children }: Props) {
  useEffect(() => soundEffect("win"), []);
  const [left, right, middle] = onSteps(rows);
  const onStage = [left, right, middle].flatMap((step) => step.slice(0, MOST_ON_A_STEP));
  const others = rows.filter((row) => !onStage.includes(row));
  const page = usePage(Math.ceil(others.length / RUNNERS_UP), PAGE_MS, FIRST_PAGE_MS);
  return (
    <div class="screen-podium cover">
      <Celebration outcome="win" title={headline} />
      <div class="screen-beach" />
      <div class="screen-view">
        <div class="screen-occasion column">
          <Sign title={title} />
          <SideTotals sides={sides} />
        </div>
        <Onlookers people={others} />
        <ol class="screen-steps">
          <Step standing={middle} spot={1} />
          <Step standing={left} spot={2} />
          <Step standing={right} spot={3} />
        </ol>
        <ol class="screen-runners row" key={page}>
          {others
            .slice(page * RUNNERS_UP, (page + 1) * RUNNERS_UP)
            .map(({ place, name, character, colour }) => (
              <li class="row well">
                <Place place={place} />
                <Face character={character} colour={colour} />
                <Fitted text={name} />
              </li>
            ))}
        </ol>
        {children}
      </div>
    </div>
  );
}
