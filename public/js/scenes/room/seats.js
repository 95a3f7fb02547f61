/** @import { Level, MemberView, RoomView } from "../../../gen/types.js" */

import { html } from "../../../gen/vendor/ui.js";
import { portraitUrl } from "../../figures/index.js";
import { Entrance } from "../../scenery/entrance.js";
import { isHost, removeMember, useStore } from "../../state/index.js";
import { t } from "../../strings/index.js";
import { Button } from "../../ui/button.js";
import { Icon } from "../../ui/icon.js";
import { Badge, SEATS, shades } from "../../ui/player.js";
import { Fitted } from "../../ui/text.js";
import { levelName } from "../shell/levels.js";

const STATUS_ICONS = { host: "crown", ready: "check", unready: null, away: "signal" };

/** @param {{seat: number, member: MemberView, host: number | null}} props */
function TakenSeat({ seat, member, host }) {
  const { id, name, character, team, ready, away, wins } = member;
  const mine = useStore((state) => state.me === id);
  const removable = useStore(isHost) && !mine;
  const entrance = useStore((state) => state.entrances.find((one) => one.member === id));
  const present = id === host ? "host" : ready ? "ready" : "unready";
  const status = away ? "away" : present;
  return html`
    <li class="seat" data-status=${status} style=${shades(team)}>
      <div class="seat-stage"><img src=${portraitUrl(character, team)} alt=${t(`character.${character}`)} /></div>
      <div class="seat-marks">
        <${Badge} seat=${seat} colour=${team} />
        ${
          wins > 0 &&
          html`
          <span class="tag gold" role="img" aria-label=${t("seat.wins", { count: wins })}><${Icon} name="trophy" />${wins}</span>
        `
        }
      </div>
      <p class="seat-name"><${Fitted} text=${name} /></p>
      <p class="seat-strip">${STATUS_ICONS[status] && html`<${Icon} name=${STATUS_ICONS[status]} />`}${t(`seat.${status}`)}</p>
      ${mine && html`<span class="seat-corner tag gold">${t("seat.me")}</span>`}
      ${
        removable &&
        html`<${Button} round class="seat-corner red small" icon="cross" label=${t("room.remove", { name })}
        onClick=${() => removeMember(id)} />`
      }
      ${entrance && html`<${Entrance} key=${entrance.id} id=${entrance.id} />`}
    </li>
  `;
}

/** @param {{seat: number, bot: Level | null}} props */
function EmptySeat({ seat, bot }) {
  return html`
    <li class="seat" data-status=${bot ? "bot" : "empty"}>
      <div class="seat-stage">${bot && html`<img src=${portraitUrl(seat % 2 ? "pirate" : "baobao", 1)} alt="" />`}</div>
      <div class="seat-marks"><span class="badge">${seat + 1}</span></div>
      <p class="seat-name">${t(bot ? "seat.bot" : "seat.empty")}</p>
      <p class="seat-strip">${bot && html`<${Icon} name="bot" />${levelName(bot)}`}</p>
    </li>
  `;
}

/** @param {{room: RoomView}} props */
export function Seats({ room: { members, host, settings } }) {
  const memberAt = (/** @type {number} */ seat) => members.find((member) => member.seat === seat);
  const forBots = SEATS.filter((seat) => !memberAt(seat)).slice(0, settings.bots);
  const seats = SEATS.map((seat) => {
    const member = memberAt(seat);
    return member
      ? html`<${TakenSeat} key=${member.id} seat=${seat} member=${member} host=${host} />`
      : html`<${EmptySeat} key="empty-${seat}" seat=${seat} bot=${forBots.includes(seat) ? settings.level : null} />`;
  });
  return html`<div class="room-seats frame"><ul class="seats" aria-label=${t("seat.list")}>${seats}</ul></div>`;
}
