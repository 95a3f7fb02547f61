// The room's map, and the host's choice of another.

import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { configure, keepMap, sheetOf, stageChosen } from "../../app/index.ts";
import { modes, rules, shippedMaps } from "../../gen/catalogue.ts";
import type { MapChoice, Rules, Settings } from "../../gen/types.js";
import { visit } from "../../store/index.ts";
import { choiceName, inMyLanguage, t } from "../../strings/index.ts";
import { Dialog, Fitted, Icon, type IconName, Thumbnail } from "../../ui/index.ts";
import { ClubMaps, OwnMaps, PlazaDoor, StageBadge, StageChooser } from "../late.tsx";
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
  const [sheet, stage] = [sheetOf(map, under), stageChosen(map)];
  return (
    <button type="button" class="map-card" {...attributes}>
      <Thumbnail sheet={sheet} choice={map} />
      {stage && <StageBadge which={stage} />}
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
  const shipped = shippedMaps.filter((map) =>
    mapKind === "plain" ? maps.includes(map.id) : map.mapKind === mapKind,
  );
  const all = shipped.map(({ id, idea }): [MapChoice, string?] => [
    { kind: "shipped", id },
    idea && inMyLanguage(idea),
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
  const card = (map: MapChoice, idea?: string) => (
    <MapCard
      map={map}
      under={settings.rules}
      idea={idea}
      aria-pressed={isSameMap(map, settings.map)}
      onClick={() => choose(map)}
    />
  );
  const isStage = modes[settings.mode].mapKind === "stage";
  // The game's own stages are under their islands.
  const loose = offers(settings).filter(([{ kind }]) => !isStage || kind !== "shipped");
  return (
    <Dialog class="map-library map-picker" title={t("map.choose")} onClose={onClose}>
      <div class="map-starts column scrolls">
        {isStage && <StageChooser current={settings.map} card={card} />}
        <div class="map-cards">
          <div class="plaza-door">
            <PlazaDoor under={settings.rules} onChoose={choose} />
          </div>
          {visit.room?.club && <ClubMaps current={settings.map} onChoose={choose} />}
          {loose.map(([map, idea]) => card(map, idea))}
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
