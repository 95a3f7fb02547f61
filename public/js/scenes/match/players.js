/** @import { Entrant, Item } from "../../../gen/types.js" */
/** @import { HudPlayer, Match } from "../../state/state.js" */

import { html } from "../../../gen/vendor/ui.js";
import { useStore } from "../../state/index.js";
import { entrantName, t } from "../../strings/index.js";
import { Icon } from "../../ui/icon.js";
import { Face, shades } from "../../ui/player.js";
import { Fitted } from "../../ui/text.js";
import { ItemIcon } from "../shell/legend.js";
import { STATS, statLevel } from "../shell/stats.js";

/** The mount, then what is in the bag. @param {HudPlayer} player @returns {Item[]} */
const belongings = ({ mount, kick, needles, remotes }) => [
  ...(mount ? [mount] : []),
  ...Array(Number(kick)).fill("kick"),
  ...Array(needles).fill("needle"),
  ...Array(remotes).fill("remote"),
];

/** @param {{entrant: Entrant, player: HudPlayer | undefined, mine: boolean, away: boolean}} props */
function Player({ entrant, player, mine, away }) {
  const state = away && player?.state !== "dead" ? "away" : (player?.state ?? "free");
  return html`
    <li class="player ${mine ? "mine" : ""}" data-seat=${entrant.seat} data-state=${state} style=${shades(entrant.colour)}>
      <${Face} ...${entrant} />
      <p class="player-name">${entrant.bot && html`<${Icon} name="bot" />`}<${Fitted} text=${entrantName(entrant)} /></p>
      <p class="player-state tag">${t(`state.${state}`)}</p>
      ${
        player &&
        html`
        <p class="player-stats">
          ${STATS.map(({ stat, item }) => html`<span><${ItemIcon} item=${item} alt=${t(`stat.${stat}`)} />${statLevel(player, stat)}</span>`)}
        </p>
        <p class="player-bag">${belongings(player).map((item) => html`<${ItemIcon} item=${item} alt=${t(`item.${item}`)} />`)}</p>
      `
      }
    </li>
  `;
}

/** @param {{match: Match}} props */
export function Players({ match: { roster, seat } }) {
  const players = useStore((state) => state.hud?.players);
  const members = useStore((state) => state.room?.members);
  const away = members?.flatMap(({ id, away }) => (away ? [id] : []));
  return html`<${PlayerList} roster=${roster} seat=${seat} players=${players} away=${away} />`;
}

/**
 * Teammates are listed together. `away` lists members.
 * @param {{roster: Entrant[], seat: number | null, players?: HudPlayer[], away?: (number | null)[]}} props
 */
export function PlayerList({ roster, seat: mySeat, players, away = [] }) {
  const rows = [...roster]
    .sort((a, b) => a.team - b.team)
    .map(
      (entrant) => html`
      <${Player} key=${entrant.seat} entrant=${entrant} mine=${entrant.seat === mySeat} away=${away.includes(entrant.member)}
        player=${players?.find(({ seat }) => seat === entrant.seat)} />
    `,
    );
  return html`<ul class="players" aria-label=${t("match.players")}>${rows}</ul>`;
}
