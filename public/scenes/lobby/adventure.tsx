// The adventure on the front page: where the player stands in it, and the way on.

import { useEffect } from "preact/hooks";
import { continueAdventure, openAdventure } from "../../app/index.ts";
import { loadFolder, pictureUrl } from "../../art/library.ts";
import { Art } from "../../art/picture.tsx";
import { portraitArt } from "../../figures/index.ts";
import { type Piece, Pieces } from "../../scenery/stage.tsx";
import { nextStop, page, starCount, user } from "../../store/index.ts";
import { t } from "../../strings/index.ts";
import { Button, Heading } from "../../ui/index.ts";

/** Whoever is only passing through the lobby has gone by now, and is spared the island's drawing. */
const REST_MS = 1500;

/** The player looks out from an islet, and the next stop's island rises behind once its drawing has come. */
export function NextIsland() {
  const { busy } = page;
  const folder = `island-${nextStop()?.theme ?? "lantern"}`;
  useEffect(() => {
    if (busy) return;
    const timer = setTimeout(() => loadFolder(folder).catch(console.warn), starCount() > 0 ? 0 : REST_MS);
    return () => clearTimeout(timer);
  }, [busy, folder]);
  const island = `${folder}/island`;
  const { character } = user.settings;
  const pieces: Piece[] = [
    { art: "app/islet", width: 310, at: [-172, 0] },
    {
      art: portraitArt(character === "random" ? "baobao" : character),
      width: 130,
      at: [-167, 44],
      class: "move-rock",
    },
    { art: "app/boat", width: 80, at: [40, 0], class: "move-rock", lead: 1 },
  ];
  return (
    <div class="lobby-view" aria-hidden="true">
      <div class="lobby-stage">
        {pictureUrl(island) && <Art art={island} class="lobby-island" />}
        <Pieces pieces={pieces} />
      </div>
    </div>
  );
}

export function Adventure() {
  const [stop, stars] = [nextStop(), starCount()];
  const place = stop && `${t(`island.${stop.theme}`)} ${stop.island + 1}-${stop.number + 1}`;
  return (
    <section class="lobby-adventure">
      <Heading as="h2" text={t("lobby.adventure")} />
      <p class="row outlined">
        {place ?? t("lobby.sailed")}
        {stop?.voyage === 2 && <Art art="app/rain-cloud" alt={t("lobby.storm")} />}
      </p>
      <div class="lobby-sail row">
        <Button
          class="gold big"
          icon="play"
          label={t(stars > 0 ? "lobby.sail-on" : "lobby.sail")}
          data-main
          onClick={continueAdventure}
        />
        <button type="button" class="button lobby-chart" onClick={openAdventure}>
          {t("lobby.chart")}
          {stars > 0 && (
            <span class="row">
              <Art art="entrance/star" alt={t("lobby.stars")} />
              {stars}
            </span>
          )}
        </button>
      </div>
    </section>
  );
}
