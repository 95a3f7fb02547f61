// The room's map, and the host's choice of another.

import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { configure, keepMap, sheetOf, shippedMaps } from "../../app/index.ts";
import { Art } from "../../art/picture.tsx";
import { bossIds, modes, rules } from "../../gen/catalogue.ts";
import type { MapChoice, Rules, Settings } from "../../gen/types.js";
import { visit } from "../../store/index.ts";
import { choiceName, inMyLanguage, t } from "../../strings/index.ts";
import { Dialog, Fitted, Icon, type IconName, Thumbnail } from "../../ui/index.ts";
import { ClubMaps, OwnMaps } from "../late.tsx";
import { t as storageWord } from "../storage/strings.ts";

export const isSameMap = (one: MapChoice, other: MapChoice) => JSON.stringify(one) === JSON.stringify(other);

/** Other props go to the button. */
export function MapCard({
  map,
  under,
  badge,
  idea,
  tag = t("map.custom"),
  ...attributes
}: ComponentProps<"button"> & {
  map: MapChoice;
  under?: Rules;
  badge?: IconName;
  idea?: string;
  tag?: string;
}) {
  const sheet = sheetOf(map, under);
  const [monster] = (map.kind === "shipped" && shippedMaps().find(({ id }) => id === map.id)?.monsters) || [];
  return (
    <button type="button" class="map-card" {...attributes}>
      <Thumbnail sheet={sheet} choice={map} />
      {monster && (
        <Art
          class="map-card-monster"
          art={`monsters/${monster[1]}${bossIds.includes(monster[1]) ? "-portrait" : ""}`}
        />
      )}
      <Fitted text={choiceName(map, sheet)} />
      {idea && <span class="map-card-idea">{idea}</span>}
      {map.kind === "custom" && <span class="map-card-custom tag gold">{tag}</span>}
      {badge && (
        <span class="map-card-change button round gold small">
          <Icon name={badge} />
        </span>
      )}
    </button>
  );
}

/** What these rules and this mode have to offer, each with its idea. */
export function offers({
  map: current,
  rules: id,
  mode,
}: Pick<Settings, "map" | "rules" | "mode">): [MapChoice, string?][] {
  const { maps, surprises } = rules[id];
  const { mapKind } = modes[mode];
  const shipped = shippedMaps().filter((map) =>
    mapKind === "plain" ? maps.includes(map.id) : map.mapKind === mapKind,
  );
  const all = shipped.map(({ id, idea }): [MapChoice, string?] => [
    { kind: "shipped", id },
    inMyLanguage(idea),
  ]);
  if (surprises && mapKind === "plain") all.splice(1, 0, [{ kind: "surprise" }, t("map.surprise-idea")]);
  if (mapKind !== "stage") all.push([{ kind: "random" }, t("map.random-idea")]);
  return current.kind === "custom" ? [...all, [current]] : all;
}

function MapDialog({ settings, onClose }: { settings: Settings; onClose: () => void }) {
  const choose = (map: MapChoice) => {
    configure({ map });
    onClose();
  };
  const cards = offers(settings).map(([map, idea]) => (
    <MapCard
      map={map}
      under={settings.rules}
      idea={idea}
      aria-pressed={isSameMap(map, settings.map)}
      onClick={() => choose(map)}
    />
  ));
  return (
    <Dialog class="map-library map-picker" title={t("map.choose")} onClose={onClose}>
      <div class="map-starts column scrolls">
        <div class="map-cards">
          {visit.room?.club && <ClubMaps current={settings.map} onChoose={choose} />}
          {cards}
        </div>
      </div>
      <OwnMaps current={settings.map} onChoose={choose} />
    </Dialog>
  );
}

/** To a guest, a map that somebody made is a button that keeps it. */
function MapToKeep({ map }: { map: MapChoice & { kind: "custom" } }) {
  const [keptText, setKeptText] = useState("");
  const kept = keptText === map.text;
  const sheet = sheetOf(map);
  const action = storageWord(kept ? "keep.done" : "keep.map");
  return (
    <MapCard
      map={map}
      badge={kept ? "check" : "star"}
      tag={kept ? action : undefined}
      title={action}
      aria-label={`${action}: ${choiceName(map, sheet)}`}
      onClick={async () => sheet && (await keepMap(map.text, sheet)) && setKeptText(map.text)}
    />
  );
}

export function RoomMap({ settings, hosting }: { settings: Settings; hosting: boolean }) {
  const [choosing, setChoosing] = useState(false);
  const { map } = settings;
  if (!hosting && map.kind === "custom") return <MapToKeep map={map} />;
  return (
    <>
      <MapCard
        map={map}
        under={settings.rules}
        badge={hosting ? "map" : undefined}
        disabled={!hosting}
        aria-haspopup="dialog"
        aria-label={`${t("map.choose")}: ${choiceName(map, sheetOf(map))}`}
        onClick={() => setChoosing(true)}
      />
      {choosing && hosting && <MapDialog settings={settings} onClose={() => setChoosing(false)} />}
    </>
  );
}
