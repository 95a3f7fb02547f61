// How the match stands, on the board's upper rim: points, pearls, a stage's goal, or a boss's health.

import type { ComponentChildren } from "preact";
import { BitmapIcon } from "../../art/bitmap-icon.tsx";
import { modes } from "../../gen/catalogue.ts";
import type { Entrant, Mode } from "../../gen/types.js";
import type { Hud } from "../../store/index.ts";
import { colourName, entrantName, t } from "../../strings/index.ts";
import { Emblem, shades } from "../../ui/index.ts";
import { Meters } from "../late.tsx";
import type { Place } from "./clear-place.ts";
import { KeepClear } from "./keep-clear.tsx";

const ALONG_RIM = [0, 0.5, 1].map((across): Place => [across, 0]);

/** It moves along the rim to keep off the players. */
export const OnRim = ({ children }: { children: ComponentChildren }) => (
  <KeepClear class="rim" places={ALONG_RIM}>
    {children}
  </KeepClear>
);

function Boss({ boss: { species, health, full, phase } }: { boss: NonNullable<Hud["boss"]> }) {
  return (
    <>
      <BitmapIcon class="boss-face" art={`monsters/${species}-portrait${phase ? `-${phase}` : ""}`} />
      {t(`species.${species}`)}
      <span
        class="boss-health"
        role="img"
        aria-label={t("tally.health", { health, full })}
        data-phase={phase}
      >
        <span style={{ width: `${(100 * health) / full}%` }} />
      </span>
    </>
  );
}

function Teams({ tally, art }: { tally: NonNullable<Hud["tally"]>; art: string }) {
  const sides = tally.map(([team, count]) => (
    <span
      class="tally-team"
      style={shades(team)}
      role="img"
      aria-label={`${colourName(team, true)} ${count}`}
    >
      <Emblem colour={team} />
      {count}
    </span>
  ));
  return (
    <>
      {sides[0]}
      <BitmapIcon art={art} />
      {sides[1]}
    </>
  );
}

function Leader({ hud, roster }: { hud: Hud; roster: Entrant[] }) {
  const leader = hud.players.find(({ crowned }) => crowned);
  const entrant = roster.find(({ seat }) => seat === leader?.seat);
  return (
    <>
      <BitmapIcon art="pieces/crown" />
      {entrant ? (
        <bdi translate={false} style={shades(entrant.colour)}>
          {entrantName(entrant)}
        </bdi>
      ) : (
        <span>{t("tally.level")}</span>
      )}
      {Math.max(0, ...hud.players.map(({ points = 0 }) => points))}
    </>
  );
}

type Props = { hud: Hud; mode: Mode; roster: Entrant[] };

export const hasTally = ({ tally, goal }: Hud) => tally !== null || goal !== null;

export const Tally = (props: Props) =>
  hasTally(props.hud) ? (
    <OnRim>
      <TallyLine {...props} />
    </OnRim>
  ) : null;

export function TallyLine({ hud, mode, roster }: Props) {
  const { teamSize, mapKind } = modes[mode];
  const { tally, boss, goal, overtime } = hud;
  return (
    <p class="tally" data-overtime={String(overtime)}>
      {tally && teamSize === 1 && <Leader hud={hud} roster={roster} />}
      {tally && teamSize > 1 && (
        <Teams tally={tally} art={mapKind === "raid" ? "pieces/pearl" : "pieces/crown"} />
      )}
      {boss && <Boss boss={boss} />}
      {!boss && goal && <Meters goal={goal} roster={roster} />}
    </p>
  );
}
