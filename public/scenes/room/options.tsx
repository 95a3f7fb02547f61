// How a party is played: a few presets, and every option behind one button. Guests see them, and cannot change them.

import { useState } from "preact/hooks";
import { configure, NO_PLAYLIST } from "../../app/index.ts";
import { modes, OPTION_CHOICES, shippedMaps, USUAL_OPTIONS } from "../../gen/catalogue.ts";
import type { OptionChanges, Options, Settings } from "../../gen/types.js";
import { isHost, visit } from "../../store/index.ts";
import { onOrOff, t } from "../../strings/index.ts";
import { Choice, Dialog, DialogButton, NamedChoice } from "../../ui/index.ts";
import { Playlists } from "../late.tsx";

const PRESETS = {
  single: USUAL_OPTIONS,
  series: { ...USUAL_OPTIONS, wins: 3 },
  rich: { ...USUAL_OPTIONS, rich: true },
  frenzy: { ...USUAL_OPTIONS, rich: true, minutes: 2, dropPercent: 60, extraPower: 2 },
} satisfies Record<string, Options>;

const FIGURES = {
  wins: (count: number) => (count === 0 ? t("options.single") : String(count)),
  minutes: (count: number) => t("options.in-minutes", { count }),
  dropPercent: (percent: number) => `${percent}%`,
  extraPower: (levels: number) => `+${levels}`,
};

const keysOf = <T extends object>(table: T) => Object.keys(table) as (keyof T)[];

function AllOptions({ onClose }: { onClose: () => void }) {
  const settings = visit.room?.settings;
  const disabled = !isHost();
  if (!settings) return null;
  const { options, map, mode, playlist } = settings;
  const { round, teams, objective } = modes[mode];
  const applies = (name: keyof typeof FIGURES) =>
    name === "minutes" ? round === null : name !== "wins" || (teams > 1 && !playlist);
  const isForSurvival = objective.kind === "last-standing";
  const shuffles = map.kind === "random" || map.kind === "surprise";
  const change = (adjust: OptionChanges) => configure({ adjust });
  const toggle = (
    name: "tide" | "ghosts" | "rich" | "shuffle",
    value: boolean,
    onChoose: (on: boolean) => void,
  ) => (
    <NamedChoice
      label={t(`options.${name}`)}
      options={[true, false]}
      show={onOrOff}
      {...{ value, disabled, onChoose }}
    />
  );
  return (
    <Dialog class="settings options" title={t("options.more")} onClose={onClose}>
      {keysOf(FIGURES)
        .filter(applies)
        .map((name) => (
          <NamedChoice
            label={t(`options.${name}`)}
            options={OPTION_CHOICES[name]}
            show={FIGURES[name]}
            value={options[name]}
            disabled={disabled}
            onChoose={(value) => change({ [name]: value })}
          />
        ))}
      {isForSurvival && toggle("tide", options.tide, (tide) => change({ tide }))}
      {isForSurvival && toggle("ghosts", options.ghosts, (ghosts) => change({ ghosts }))}
      {isForSurvival && toggle("rich", options.rich ?? false, (rich) => change({ rich }))}
      {teams > 1 &&
        !playlist &&
        toggle("shuffle", shuffles, (on) => {
          const [first] = shippedMaps.filter(({ mapKind }) => mapKind === modes[mode].mapKind);
          // The room may not have answered the last choice yet, so one that seems to change nothing is sent too.
          configure({
            map: on === shuffles ? map : on ? { kind: "random" } : { kind: "shipped", id: first.id },
          });
        })}
    </Dialog>
  );
}

export function Presets({ settings: { options, mode, playlist } }: { settings: Settings }) {
  const [choosing, setChoosing] = useState(false);
  const isInSeries = visit.room?.standings?.over === false;
  // The rich presets are ways to play the next matches, and so leave a series going.
  const optionsOf = (name: keyof typeof PRESETS): Options =>
    (name === "rich" || name === "frenzy") && isInSeries
      ? { ...PRESETS[name], wins: options.wins }
      : PRESETS[name];
  const preset = keysOf(PRESETS).find((name) =>
    keysOf(PRESETS.rich).every((key) => optionsOf(name)[key] === options[key]),
  );
  const offered = keysOf(PRESETS).filter((name) =>
    name === "rich"
      ? modes[mode].objective.kind === "last-standing"
      : PRESETS[name].wins === 0 || modes[mode].teams > 1,
  );
  const choose = (name?: keyof typeof PRESETS | "playlist") => {
    if (name === "playlist") setChoosing(true);
    else if (name)
      configure({ options: optionsOf(name), playlist: name === "single" ? NO_PLAYLIST : undefined });
  };
  return (
    <div class="setting presets">
      <Choice
        label={t("options.title")}
        options={[...offered, "playlist" as const]}
        show={(name) => name && t(`options.${name}`)}
        value={playlist && preset === "single" ? "playlist" : preset}
        disabled={!isHost()}
        onChoose={choose}
      />
      <DialogButton
        round
        class={preset ? "dark" : "gold"}
        icon="menu"
        label={t("options.more")}
        dialog={AllOptions}
      />
      {choosing && <Playlists onClose={() => setChoosing(false)} />}
    </div>
  );
}
