// The card of a map on the plaza, with its counts, its source, and the ways to like, share and report it.

import { useLayoutEffect } from "preact/hooks";
import { openPlaza, reportOn } from "../../app/index.ts";
import { type Card, choiceOf } from "../../app/plaza/card.ts";
import type { PlazaMap } from "../../gen/types.js";
import { Button, Fitted, Icon } from "../../ui/index.ts";
import { dateText } from "../sharing/shelf.tsx";
import { MakerLine, MapCard, ShareButton, ToSquare } from "./map-card.tsx";
import { ReportButton } from "./report.tsx";
import { Failure, Signpost, useRetry, Waiting } from "./signpost.tsx";
import { countText, Heart, Marks, makerName, nameOf } from "./stall.tsx";
import { t } from "./strings.ts";

function Source({ source }: { source: PlazaMap | null | undefined }) {
  if (!source)
    return <p class="map-source hint">{t(source === null ? "plaza.source-gone" : "plaza.remix")}</p>;
  const name = nameOf(source);
  return (
    <button
      type="button"
      class="map-source row"
      onClick={() => openPlaza({ kind: "map", id: source.id, map: source })}
    >
      <Icon name="link" />
      <Fitted text={t("plaza.source", { name })} names={[name]} />
    </button>
  );
}

const LikeButton = ({ map, onPress }: { map: PlazaMap; onPress: () => void }) => (
  <button
    type="button"
    class={`button map-like ${map.isLiked ? "red" : "dark"}`}
    aria-pressed={map.isLiked}
    onClick={onPress}
  >
    <Heart />
    <span>
      {t("plaza.like")} {map.likes > 0 && countText(map.likes)}
    </span>
  </button>
);

export function ListedCard({ card }: { card: Card }) {
  const { map, source, trouble } = card;
  useLayoutEffect(() => void card.open(), []);
  useRetry(trouble, () => card.open());
  if (trouble === "not-found")
    return (
      <Signpost role="alert" text={t("plaza.gone")}>
        <ToSquare isMain />
      </Signpost>
    );
  if (!map) return trouble ? <Failure trouble={trouble} /> : <Waiting />;
  const { sheet } = reportOn(map.text);
  if (!sheet) return <Signpost role="alert" text={t("plaza.newer")} />;
  const { maker, state, updatedAt, publishedAt } = map;
  const [name, date] = [nameOf(map), updatedAt ?? publishedAt];
  return (
    <MapCard
      text={map.text}
      sheet={sheet}
      choice={choiceOf(map)}
      name={name}
      maker={
        <MakerLine name={makerName(maker)}>
          <Button
            class="small dark"
            label={t("plaza.others")}
            onClick={() => openPlaza({ kind: "maker", ...maker })}
          />
        </MakerLine>
      }
      marks={
        <>
          <Marks map={map} />
          {state !== "listed" && <span class="tag red">{t(`plaza.state-${state}`)}</span>}
          {map.plays > 0 && <span class="tag">{t("plaza.plays", { count: map.plays })}</span>}
          {date !== null && <span class="hint">{dateText(date)}</span>}
        </>
      }
      notes={map.isRemix && <Source source={source} />}
    >
      {state === "listed" && (
        <>
          <LikeButton map={map} onPress={() => card.toggleLike()} />
          <ShareButton name={name} path={`/?map=${map.id}`} />
        </>
      )}
      {!map.isOurs && !map.isMine && <ReportButton id={map.id} />}
    </MapCard>
  );
}
