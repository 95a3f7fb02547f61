// My character's banner, and the roster to choose from.

import { chooseCharacter } from "../../app/index.ts";
import { Art } from "../../art/picture.tsx";
import { LOCKED, portraitArt } from "../../figures/index.ts";
import { Portrait } from "../../figures/portrait.tsx";
import { characters } from "../../gen/catalogue.ts";
import type { Character as CharacterId, Stats } from "../../gen/types.js";
import { myMember, useStore } from "../../store/index.ts";
import type { Key } from "../../strings/index.ts";
import { t } from "../../strings/index.ts";
import { Icon } from "../../ui/icon.tsx";
import { shades } from "../../ui/player.tsx";
import { Lettering } from "../../ui/text.tsx";
import { ItemIcon } from "../shell/legend.tsx";
import { STATS, statLevel } from "../shell/stats.ts";

const PLAYABLE: CharacterId[] = ["baobao", "pirate"];
const PIPS = 10;

function StatBars({ start, cap }: { start: Stats; cap: Stats }) {
  return STATS.map(({ stat, item }) => {
    const [from, to] = [statLevel(start, stat), statLevel(cap, stat)];
    const name = t(`stat.${stat}`);
    const pips = Array.from({ length: PIPS }, (_, pip) => (pip < from ? "start" : pip < to ? "cap" : ""));
    return (
      <div class="stat" role="img" aria-label={t("room.stat", { stat: name, start: from, cap: to })}>
        <ItemIcon item={item} />
        <span class="stat-name">{name}</span>
        <span class="stat-pips">
          {pips.map((pip) => (
            <i class={pip} />
          ))}
        </span>
        <span class="stat-figures">
          <b>{from}</b>/{to}
        </span>
      </div>
    );
  });
}

export function Character() {
  const me = useStore(myMember);
  if (!me) return null;
  const { character } = me;
  const colour = me.seat === null ? 1 : me.team;
  const playable = PLAYABLE.map((id) => (
    <button
      type="button"
      class="roster-card"
      aria-pressed={id === character}
      aria-label={t(`character.${id}`)}
      title={t(`character.${id}`)}
      onClick={() => chooseCharacter(id)}
    >
      <Portrait character={id} colour={colour} />
    </button>
  ));
  const locked = LOCKED.map((id) => {
    const label = t("room.locked", { name: t(`character.${id}` as Key) });
    return (
      <span class="roster-card locked" role="img" aria-label={label} title={label}>
        <Art art={portraitArt(id)} />
        <Icon name="lock" />
      </span>
    );
  });
  return (
    <>
      <section class="banner" style={shades(colour)}>
        <Portrait key={character} class="banner-portrait" character={character} colour={colour} pose="win" />
        <h2 class="banner-name">
          <Lettering text={t(`character.${character}`)} />
          <span class="tag">{t(`role.${character}`)}</span>
        </h2>
        <div class="banner-stats">
          <StatBars {...characters[character]} />
        </div>
      </section>
      <div class="roster well" role="group" aria-label={t("room.character")}>
        {playable}
        {locked}
      </div>
    </>
  );
}
