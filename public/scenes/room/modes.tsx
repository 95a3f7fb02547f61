// The mode: what is played for, which the host picks from pictures, and beside it the teams.

import { configure } from "../../app/index.ts";
import { Art } from "../../art/picture.tsx";
import { modes, rules } from "../../gen/catalogue.ts";
import type { Mode, Objective, Settings } from "../../gen/types.js";
import { isHost, visit } from "../../store/index.ts";
import { t } from "../../strings/index.ts";
import { Choice, Dialog, DialogButton } from "../../ui/index.ts";

const PICTURES: Record<Objective["kind"], string> = {
  "last-standing": "pieces/bubble",
  brawl: "pieces/crown",
  raid: "pieces/pearl",
  monsters: "monsters/shark",
};

const kindOf = (mode: Mode) => modes[mode].objective.kind;

export const pictureOf = (mode: Mode) => PICTURES[kindOf(mode)];

function Objectives({ onClose }: { onClose: () => void }) {
  const settings = visit.room?.settings;
  if (!settings) return null;
  const firsts = rules.party.modes.filter(
    (mode, _, all) => all.find((it) => kindOf(it) === kindOf(mode)) === mode,
  );
  const cards = firsts.map((mode) => {
    const kind = kindOf(mode);
    const isChosen = kind === kindOf(settings.mode);
    const choose = () => {
      // Classic has only one way to play.
      configure(isChosen ? { rules: settings.rules, mode: settings.mode } : { rules: "party", mode });
      onClose();
    };
    return (
      <button
        type="button"
        class="map-card objective"
        aria-pressed={isChosen}
        disabled={!isHost()}
        onClick={choose}
      >
        <Art art={PICTURES[kind]} />
        <b>{t(`objective.${kind}`)}</b>
        <span class="map-card-idea">{t(`aim.${kind}`)}</span>
      </button>
    );
  });
  return (
    <Dialog class="objectives" title={t("room.objective")} onClose={onClose}>
      {cards}
    </Dialog>
  );
}

export function Modes({ settings }: { settings: Settings }) {
  const kind = kindOf(settings.mode);
  const alike = rules[settings.rules].modes.filter((mode) => kindOf(mode) === kind);
  return (
    <div class="setting modes">
      <DialogButton
        class="gold"
        label={t(`objective.${kind}`)}
        aria-label={`${t("room.objective")}: ${t(`objective.${kind}`)}`}
        dialog={Objectives}
      />
      {alike.length > 1 ? (
        <Choice
          label={t("room.mode")}
          options={alike}
          show={(mode) => t(`mode.${mode}`)}
          value={settings.mode}
          disabled={!isHost()}
          onChoose={(mode) => configure({ mode })}
        />
      ) : (
        <p class="hint">{t(`aim.${kind}`)}</p>
      )}
    </div>
  );
}
