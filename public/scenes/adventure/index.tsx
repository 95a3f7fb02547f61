// The adventure's sea chart, a stage's card, and an island's celebration. They show the store's progress, and decide nothing.

import { useState } from "preact/hooks";
import { closeAdventure } from "../../app/index.ts";
import { Art } from "../../art/picture.tsx";
import { ISLANDS } from "../../gen/adventure.ts";
import { starCount, VOYAGES, type Voyage } from "../../store/index.ts";
import { Button, Choice, currentLayout, Heading, Icon } from "../../ui/index.ts";
import { Prizes } from "../career/prizes.tsx";
import { CornerButtons } from "../shell/buttons.tsx";
import { StageCard } from "./card.tsx";
import {
  islandName,
  isReached,
  isWaiting,
  placeName,
  STARS_A_STAGE,
  STATIONS,
  type Station,
  standing,
} from "./route.ts";
import { Sea, Sky } from "./sea.tsx";
import { StarCount } from "./star-count.tsx";
import { chart } from "./state.ts";
import { lookAt } from "./steering.ts";
import { t } from "./strings.ts";
import { Triumph } from "./triumph.tsx";

const NextPrize = () => <Prizes before={starCount()} after={starCount()} />;

function Header({ onSail }: { onSail: (voyage: Voyage) => void }) {
  // The second voyage's stars would only dwarf a beginner's.
  const voyages = VOYAGES.filter((voyage) => isReached(0, voyage));
  const show = (voyage: Voyage) => (
    <>
      {voyage === 2 && <Icon name={voyages.includes(voyage) ? "bolt" : "lock"} />}
      {t(`chart.weather-${voyage}`)}
    </>
  );
  return (
    <header class="chart-bar row">
      <Button round class="red" icon="back" label={t("chart.leave")} onClick={closeAdventure} />
      <Heading
        as="h1"
        class={currentLayout() === "wide" ? "chart-title" : "unseen"}
        text={t("chart.title")}
      />
      <Choice
        label={t("chart.voyages")}
        options={VOYAGES}
        value={chart.voyage}
        show={show}
        onChoose={onSail}
      />
      <p class="chart-total well">
        <StarCount count={starCount()} most={voyages.length * STATIONS.length * STARS_A_STAGE} />
      </p>
      {currentLayout() !== "tall" && <NextPrize />}
      <CornerButtons help={false} />
    </header>
  );
}

/** The whole chart at a glance, where there is room for it. */
function Overview() {
  return (
    <nav class="chart-overview row" aria-label={t("chart.islands")}>
      {ISLANDS.map((each, island) => (
        <button
          type="button"
          aria-label={islandName(each)}
          title={islandName(each)}
          aria-current={island === chart.island}
          data-reached={isReached(island, chart.voyage)}
          onClick={() => lookAt(island)}
        >
          <Art art={`island-${each.theme}/island`} />
        </button>
      ))}
    </nav>
  );
}

export function Adventure() {
  const [cleared, setCleared] = useState<Station | undefined>(() => chart.enter());
  const { voyage, card, triumph } = chart;
  // The player moves on only when the celebration is over.
  const isCelebrating = triumph === cleared;
  const here = isCelebrating ? cleared : standing(voyage);
  const isUpright = currentLayout() === "tall";
  const goesOn = here && isWaiting(here, voyage);

  const sail = (next: Voyage) => {
    if (next !== voyage) setCleared(undefined);
    chart.sail(next);
    lookAt(chart.island ?? 0);
  };
  const endTriumph = (next: Voyage) => {
    chart.celebrate(null);
    if (isCelebrating || next !== voyage) sail(next);
  };
  const goOn = (station: Station) => {
    lookAt(station.island);
    chart.open(station);
  };

  return (
    <main
      class="adventure chart cover"
      data-voyage={voyage}
      data-covered={Boolean(triumph ?? card) || undefined}
    >
      <div class="chart-swell" />
      {!isUpright && <Sky />}
      <Header onSail={sail} />
      <Sea voyage={voyage} here={here} from={isCelebrating ? undefined : cleared} />
      {voyage === 2 && <div class="chart-rain" />}
      <footer class="chart-foot row">
        {isUpright ? <NextPrize /> : <Overview />}
        {goesOn && (
          <Button
            class="gold big"
            icon="flag"
            label={t("chart.go", { place: placeName(here) })}
            aria-haspopup="dialog"
            onClick={() => goOn(here)}
          />
        )}
      </footer>
      {card && <StageCard station={card} voyage={voyage} />}
      {triumph && <Triumph station={triumph} voyage={voyage} isNew={isCelebrating} onDone={endTriumph} />}
    </main>
  );
}
