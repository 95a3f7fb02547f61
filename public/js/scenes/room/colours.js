/** @import { RoomView } from "../../../gen/types.js" */

import { html } from "../../../gen/vendor/ui.js";
import { chooseTeam, myMember, useStore } from "../../state/index.js";
import { TEAMS } from "../../state/modes.js";
import { colourName, t } from "../../strings/index.js";
import { Emblem, SEATS, shades } from "../../ui/player.js";

/** The seats' colours; in a team mode, the sides to choose from. @param {{room: RoomView}} props */
export function Colours({ room }) {
  const mine = useStore((state) => (myMember(state)?.seat === null ? null : myMember(state)?.team));
  const teams = TEAMS[room.settings.mode];
  const inTeams = teams < SEATS.length;
  const swatches = SEATS.slice(0, teams).map((colour) => {
    const look = { class: `swatch ${colour === mine ? "mine" : ""}`, style: shades(colour) };
    const name = colourName(colour, inTeams);
    const emblem = html`<${Emblem} colour=${colour} />`;
    if (!inTeams) return html`<span ...${look} role="img" aria-label=${name} title=${name}>${emblem}</span>`;
    const joined = room.members.filter(({ seat, team }) => seat !== null && team === colour).length;
    return html`
      <button type="button" ...${look} aria-pressed=${colour === mine} disabled=${mine === null} onClick=${() => chooseTeam(colour)}>
        ${emblem}<span>${name} ${joined}/${SEATS.length / teams}</span>
      </button>
    `;
  });
  return html`<div class="swatches well" role="group" aria-label=${t(inTeams ? "room.team" : "room.colours")}>${swatches}</div>`;
}
