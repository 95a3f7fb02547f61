// What a room shows of its club, and the switches that it shares with clubs.

import { useState } from "preact/hooks";
import { configure } from "../../app/index.ts";
import type { MapChoice, Settings } from "../../gen/types.js";
import { visit } from "../../store/index.ts";
import { onOrOff } from "../../strings/index.ts";
import { Button, Dialog, type DialogProps, Fitted, Icon, Missing, NamedChoice } from "../../ui/index.ts";
import { ClubEmblem } from "../club/emblem.tsx";
import { ClubTable } from "../club/table.tsx";
import { Poster } from "../late.tsx";
import { isSameMap, MapCard } from "../room/maps.tsx";
import { useClub } from "./club.ts";
import { t } from "./strings.ts";

/** The owner's. One that the club has on is shown locked. */
export function Switches({ settings: { quiet = false, rolledNames = false } }: { settings: Settings }) {
  const inClub = Boolean(visit.room?.club);
  const { value: club, failures } = useClub(quiet, rolledNames);
  const isAwaited = inClub && !club && failures === 0;
  const row = (
    name: "chat" | "names",
    value: boolean,
    isLocked: boolean | undefined,
    onChoose: (on: boolean) => void,
  ) => (
    <>
      <NamedChoice
        label={t(`switch.${name}`)}
        options={[true, false]}
        show={onOrOff}
        disabled={isLocked || isAwaited}
        {...{ value, onChoose }}
      />
      <p class="hint">
        {isLocked && <Icon name="lock" />}
        {t(isLocked ? "switch.locked" : `switch.${name}-hint`)}
      </p>
    </>
  );
  return (
    <div class="switches column well">
      {row("chat", !quiet, club?.quiet, (on) => configure({ quiet: !on }))}
      {row("names", rolledNames, club?.rolledNames, (rolledNames) => configure({ rolledNames }))}
      {inClub && (
        <p class="hint">
          <Icon name="lock" />
          {t("switch.private")}
        </p>
      )}
    </div>
  );
}

/** Tonight's table, over the room, so that nobody gives up a seat to see it. With `poster`, the poster alone. */
export function Tonight({ poster = false, onClose }: DialogProps & { poster?: boolean }) {
  const { value: club, failures } = useClub();
  const [showsPoster, showPoster] = useState(poster);
  if (club && showsPoster) return <Poster club={club} onClose={poster ? onClose : () => showPoster(false)} />;
  const badge = visit.room?.club;
  const rows = club?.isTonight ? club.tonight.rows : [];
  return (
    <Dialog class="tonight" title={t("room.tonight")} onClose={onClose}>
      {badge && (
        <h3 class="tonight-club row">
          <ClubEmblem emblem={badge.emblem} />
          <span class="grow">
            <Fitted text={badge.name} />
          </span>
          {rows.length > 0 && (
            <Button class="gold" icon="star" label={t("tonight.poster")} onClick={() => showPoster(true)} />
          )}
        </h3>
      )}
      {failures > 0 && <Missing part="club" />}
      {!club && failures === 0 && <span class="spinner" />}
      {club && rows.length === 0 && <p class="dialog-text">{t("tonight.empty")}</p>}
      {rows.length > 0 && <ClubTable rows={rows} label={t("room.tonight")} me={club?.me} />}
      <p class="hint">{t("series.points")}</p>
    </Dialog>
  );
}

/** The club's shelf, as cards among the game's own maps. The room's map has a card already. */
export function ClubMaps({ current, onChoose }: { current: MapChoice; onChoose: (map: MapChoice) => void }) {
  const maps = useClub().value?.maps.map((text): MapChoice => ({ kind: "custom", text })) ?? [];
  const cards = maps
    .filter((map) => !isSameMap(map, current))
    .map((map) => <MapCard map={map} tag={t("tonight.shelf")} onClick={() => onChoose(map)} />);
  return <>{cards}</>;
}
