// My character's banner, and the roster to choose from.

import { html } from "../../../gen/vendor/ui.js";
import { LOCKED, portraitUrl } from "../../figures/index.js";
import { characterStats, chooseCharacter, myMember, useStore } from "../../state/index.js";
import { t } from "../../strings/index.js";
import { Icon } from "../../ui/icon.js";
import { shades } from "../../ui/player.js";
import { Lettering } from "../../ui/text.js";
import { ItemIcon } from "../shell/legend.js";
import { STATS, statLevel } from "../shell/stats.js";

/** @import { Character as CharacterId, Stats } from "../../../gen/types.js" */
/** @import { Key } from "../../strings/index.js" */

/** @type {CharacterId[]} */
const PLAYABLE = ["baobao", "pirate"];
const PIPS = 10;

/** @param {{start: Stats, cap: Stats}} props */
function StatBars({ start, cap }) {
  return STATS.map(({ stat, item }) => {
    const [from, to] = [statLevel(start, stat), statLevel(cap, stat)];
    const name = t(`stat.${stat}`);
    const pips = Array.from({ length: PIPS }, (_, pip) => (pip < from ? "start" : pip < to ? "cap" : ""));
    return html`
      <div class="stat" role="img" aria-label=${t("room.stat", { stat: name, start: from, cap: to })}>
        <${ItemIcon} item=${item} />
        <span class="stat-name">${name}</span>
        <span class="stat-pips">${pips.map((pip) => html`<i class=${pip} />`)}</span>
        <span class="stat-figures"><b>${from}</b>/${to}</span>
      </div>
    `;
  });
}

export function Character() {
  const me = useStore(myMember);
  if (!me) return null;
  const { character } = me;
  const colour = me.seat === null ? 1 : me.team;
  const playable = PLAYABLE.map(
    (id) => html`
      <button type="button" class="roster-card" aria-pressed=${id === character} aria-label=${t(`character.${id}`)}
        title=${t(`character.${id}`)} onClick=${() => chooseCharacter(id)}>
        <img src=${portraitUrl(id, colour)} alt="" />
      </button>
    `,
  );
  const locked = LOCKED.map((id) => {
    const label = t("room.locked", { name: t(/** @type {Key} */ (`character.${id}`)) });
    return html`
      <span class="roster-card locked" role="img" aria-label=${label} title=${label}>
        <img src="/gen/art/figures/roster-${id}.svg" alt="" /><${Icon} name="lock" />
      </span>
    `;
  });
  return html`
    <section class="banner" style=${shades(colour)}>
      <img key=${character} class="banner-portrait" src=${portraitUrl(character, colour, "win")} alt="" />
      <h2 class="banner-name">
        <${Lettering} text=${t(`character.${character}`)} /><span class="tag">${t(`role.${character}`)}</span>
      </h2>
      <div class="banner-stats"><${StatBars} ...${characterStats()[character]} /></div>
    </section>
    <div class="roster well" role="group" aria-label=${t("room.character")}>${playable}${locked}</div>
  `;
}
