// My character's banner, and the roster to choose from.

import { chooseCharacter } from "../../app/index.ts";
import { Art } from "../../art/picture.tsx";
import { portraitUrl } from "../../figures/index.ts";
import { characterIds, characters, rules } from "../../gen/catalogue.ts";
import type { CharacterPick, RoomView, Stats } from "../../gen/types.js";
import { colourOf, myMember } from "../../store/index.ts";
import { t } from "../../strings/index.ts";
import { Icon, Lettering, shades } from "../../ui/index.ts";
import { ItemIcon } from "../shell/legend.tsx";
import { STATS, statLevel } from "../shell/stats.ts";

const PIPS = 10;

/** With no figures, as for a random pick, the bars are empty. */
function StatBars({ start, cap }: { start?: Stats; cap?: Stats }) {
  return STATS.map(({ stat, item }) => {
    const [from, to] = [start, cap].map((stats) => (stats ? statLevel(stats, stat) : 0));
    const name = t(`stat.${stat}`);
    const pips = Array.from({ length: PIPS }, (_, pip) => (pip < from ? "start" : pip < to ? "cap" : ""));
    return (
      <div
        class="stat"
        role="img"
        aria-label={t("room.stat", { stat: name, start: from || "?", cap: to || "?" })}
      >
        <ItemIcon item={item} />
        <span class="stat-name">{name}</span>
        <span class="stat-pips">
          {pips.map((pip) => (
            <i class={pip} />
          ))}
        </span>
        <span class="stat-figures">
          <b>{from || "?"}</b>/{to || "?"}
        </span>
      </div>
    );
  });
}

export function Character({ room }: { room: RoomView }) {
  const me = myMember();
  if (!me) return null;
  return (
    <CharacterPicker
      pick={me.random ? "random" : me.character}
      colour={me.seat === null ? 1 : colourOf(room, me.seat, me.team)}
      allowed={rules[room.settings.rules].characters}
      onChoose={chooseCharacter}
    />
  );
}

type PickerProps = {
  pick: CharacterPick;
  colour: number;
  allowed?: readonly CharacterPick[];
  onChoose: (pick: CharacterPick) => void;
};

export function CharacterPicker({ pick, colour, allowed = characterIds, onChoose }: PickerProps) {
  const cards = [...characterIds, "random" as const].map((id) => {
    const name = t(`character.${id}`);
    const picture =
      id === "random" ? <Art art="app/mystery" /> : <img src={portraitUrl(id, colour)} alt="" />;
    if (id !== "random" && !allowed.includes(id)) {
      const label = t("room.locked", { name });
      return (
        <span class="roster-card locked" role="img" aria-label={label} title={label}>
          {picture}
          <Icon name="lock" />
        </span>
      );
    }
    return (
      <button
        type="button"
        class="roster-card"
        aria-pressed={id === pick}
        aria-label={name}
        title={name}
        onClick={() => onChoose(id)}
      >
        {picture}
      </button>
    );
  });
  return (
    <>
      <section class="banner" style={shades(colour)}>
        {pick === "random" ? (
          <Art art="app/mystery" class="banner-portrait" />
        ) : (
          <img key={pick} class="banner-portrait" src={portraitUrl(pick, colour, "win")} alt="" />
        )}
        <h2 class="banner-name row">
          <Lettering text={t(`character.${pick}`)} />
          <span class="tag">{t(`role.${pick}`)}</span>
        </h2>
        <div class="banner-stats">
          <p class="banner-motto">{t(`motto.${pick}`)}</p>
          <StatBars {...(pick === "random" ? {} : characters[pick])} />
        </div>
      </section>
      <div class="roster well" role="group" aria-label={t("room.character")}>
        {cards}
      </div>
    </>
  );
}
