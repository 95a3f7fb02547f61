// What the host decides about the next match. The others see it, and cannot change it.

import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { configure, keepMap, sheetOf, shippedMaps } from "../../app/index.ts";
import { rules, rulesIds } from "../../gen/catalogue.ts";
import type { MapChoice, RoomView, Settings } from "../../gen/types.js";
import { isHost, useStore } from "../../store/index.ts";
import { mapName, t } from "../../strings/index.ts";
import { NamedChoice } from "../../ui/choice.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Icon, type IconName } from "../../ui/icon.tsx";
import { numbers } from "../../ui/player.tsx";
import { Fitted } from "../../ui/text.tsx";
import { Thumbnail } from "../../ui/thumbnail.tsx";
import { t as keepingWord } from "../keeping/strings.ts";
import { OwnMaps } from "../late.tsx";
import { LEVELS, levelName } from "../shell/levels.ts";
import { Presets } from "./options.tsx";

/** Other props go to the button. */
function MapCard({
  map,
  badge,
  tag = t("map.custom"),
  ...attributes
}: ComponentProps<"button"> & { map: MapChoice; badge?: IconName; tag?: string }) {
  const sheet = sheetOf(map);
  return (
    <button type="button" class="map-card" {...attributes}>
      <Thumbnail sheet={sheet} />
      <Fitted text={mapName(sheet)} />
      {map.kind === "custom" && <span class="map-card-custom tag gold">{tag}</span>}
      {badge && (
        <span class="map-card-change button round gold small">
          <Icon name={badge} />
        </span>
      )}
    </button>
  );
}

function MapDialog({ current, onClose }: { current: MapChoice; onClose: () => void }) {
  const maps: MapChoice[] = [
    ...shippedMaps().map(({ id }) => ({ kind: "shipped", id }) as MapChoice),
    { kind: "random" },
    ...(current.kind === "custom" ? [current] : []),
  ];
  const choose = (map: MapChoice) => {
    configure({ map });
    onClose();
  };
  const cards = maps.map((map) => (
    <MapCard
      map={map}
      aria-pressed={JSON.stringify(map) === JSON.stringify(current)}
      onClick={() => choose(map)}
    />
  ));
  return (
    <Dialog class="map-library" title={t("map.choose")} onClose={onClose}>
      <div class="map-starts scrolls">
        <div class="map-cards">{cards}</div>
      </div>
      <OwnMaps current={current} onChoose={choose} onClose={onClose} />
    </Dialog>
  );
}

/** To a guest, a map that somebody made is a button that keeps it. */
function MapToKeep({ map }: { map: MapChoice & { kind: "custom" } }) {
  const [keptText, setKeptText] = useState("");
  const kept = keptText === map.text;
  const sheet = sheetOf(map);
  const action = keepingWord(kept ? "keep.done" : "keep.map");
  return (
    <MapCard
      map={map}
      badge={kept ? "check" : "star"}
      tag={kept ? action : undefined}
      title={action}
      aria-label={`${action}: ${mapName(sheet)}`}
      onClick={async () => sheet && (await keepMap(map.text, sheet)) && setKeptText(map.text)}
    />
  );
}

export function Setup({ room: { settings } }: { room: RoomView }) {
  const hosting = useStore(isHost);
  const [choosing, setChoosing] = useState(false);
  const choice = <Name extends "rules" | "mode" | "level" | "bots">(
    setting: Name,
    options: readonly Settings[Name][],
    show: (option: Settings[Name]) => string,
  ) => (
    <NamedChoice
      label={t(`room.${setting}`)}
      options={options}
      show={show}
      value={settings[setting]}
      disabled={!hosting}
      onChoose={(value) => configure({ [setting]: value })}
    />
  );
  return (
    <div class="setup">
      {!hosting && settings.map.kind === "custom" ? (
        <MapToKeep map={settings.map} />
      ) : (
        <MapCard
          map={settings.map}
          badge={hosting ? "map" : undefined}
          disabled={!hosting}
          aria-haspopup="dialog"
          aria-label={`${t("map.choose")}: ${mapName(sheetOf(settings.map))}`}
          onClick={() => setChoosing(true)}
        />
      )}
      {choice("rules", rulesIds, (id) => t(`rules.${id}`))}
      {choice("level", LEVELS, levelName)}
      {choice("mode", rules[settings.rules].modes, (mode) => t(`mode.${mode}`))}
      {choice("bots", numbers(rules[settings.rules].ruleset.seats), String)}
      {rules[settings.rules].hasOptions && <Presets settings={settings} />}
      {choosing && hosting && <MapDialog current={settings.map} onClose={() => setChoosing(false)} />}
    </div>
  );
}
