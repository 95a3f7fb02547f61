import { balanceTeams, chooseTeam } from "../../app/index.ts";
import { modes } from "../../gen/catalogue.ts";
import type { RoomView } from "../../gen/types.js";
import { colourOf, isHost, myMember } from "../../store/index.ts";
import { colourName, t } from "../../strings/index.ts";
import { Button, Emblem, numbers, shades } from "../../ui/index.ts";

/** The seats' colours; in a team mode, the sides to choose from. */
export function Colours({ room }: { room: RoomView }) {
  const me = myMember();
  const mine = me && me.seat !== null ? colourOf(room, me.seat, me.team) : null;
  const { teams, teamSize } = modes[room.settings.mode];
  const inTeams = teamSize > 1 && teams > 1;
  const swatches = numbers(inTeams ? teams : room.seats).map((colour) => {
    const look = { class: `swatch row outlined ${colour === mine ? "mine" : ""}`, style: shades(colour) };
    const name = colourName(colour, inTeams);
    const emblem = <Emblem colour={colour} />;
    if (!inTeams)
      return (
        <span {...look} role="img" aria-label={name} title={name}>
          {emblem}
        </span>
      );
    const joined = room.members.filter(({ seat, team }) => seat !== null && team === colour).length;
    return (
      <button
        type="button"
        {...look}
        aria-pressed={colour === mine}
        disabled={mine === null}
        onClick={() => chooseTeam(colour)}
      >
        {emblem}
        <span>
          {name} {joined}/{teamSize}
        </span>
      </button>
    );
  });
  return (
    <div class="swatches well" role="group" aria-label={t(inTeams ? "room.team" : "room.colours")}>
      {swatches}
      {inTeams && isHost() && (
        <Button
          class="purple small"
          label={t("room.balance")}
          title={t("room.balance-hint")}
          onClick={balanceTeams}
        />
      )}
    </div>
  );
}
