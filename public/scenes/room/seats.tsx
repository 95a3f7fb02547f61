import { removeMember } from "../../app/index.ts";
import { Portrait } from "../../figures/portrait.tsx";
import type { Level, MemberView, RoomView } from "../../gen/types.js";
import { Entrance } from "../../scenery/entrance.tsx";
import { isOwner, useStore } from "../../store/index.ts";
import { t } from "../../strings/index.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Badge, SEATS, shades } from "../../ui/player.tsx";
import { Fitted } from "../../ui/text.tsx";
import { levelName } from "../shell/levels.ts";

const STATUS_ICONS = {
  host: "crown",
  "stand-in": "crown",
  ready: "check",
  unready: null,
  away: "signal",
} as const;

function TakenSeat({ seat, member, room }: { seat: number; member: MemberView; room: RoomView }) {
  const { id, name, character, team, ready, away, wins } = member;
  const mine = useStore((state) => state.me === id);
  const removable = useStore(isOwner) && !mine;
  const entrance = useStore((state) => state.entrances.find((one) => one.member === id));
  const present = id === room.owner ? "host" : id === room.host ? "stand-in" : ready ? "ready" : "unready";
  const status = away ? "away" : present;
  return (
    <li class="seat" data-status={status} style={shades(team)}>
      <div class="seat-stage">
        <Portrait character={character} colour={team} alt={t(`character.${character}`)} />
      </div>
      <div class="seat-marks">
        <Badge seat={seat} colour={team} />
        {wins > 0 && (
          <span class="tag gold" role="img" aria-label={t("seat.wins", { count: wins })}>
            <Icon name="trophy" />
            {wins}
          </span>
        )}
      </div>
      <p class="seat-name">
        <Fitted text={name} />
      </p>
      <p class="seat-strip">
        {STATUS_ICONS[status] && <Icon name={STATUS_ICONS[status]} />}
        {t(`seat.${status}`)}
      </p>
      {mine && <span class="seat-corner tag gold">{t("seat.me")}</span>}
      {removable && (
        <Button
          round
          class="seat-corner red small"
          icon="cross"
          label={t("room.remove", { name })}
          onClick={() => removeMember(id)}
        />
      )}
      {entrance && <Entrance key={entrance.id} id={entrance.id} />}
    </li>
  );
}

function EmptySeat({ seat, bot }: { seat: number; bot: Level | null }) {
  return (
    <li class="seat" data-status={bot ? "bot" : "empty"}>
      <div class="seat-stage">
        {bot && <Portrait character={seat % 2 ? "pirate" : "baobao"} colour={1} />}
      </div>
      <div class="seat-marks">
        <span class="badge">{seat + 1}</span>
      </div>
      <p class="seat-name">{t(bot ? "seat.bot" : "seat.empty")}</p>
      <p class="seat-strip">
        {bot && (
          <>
            <Icon name="bot" />
            {levelName(bot)}
          </>
        )}
      </p>
    </li>
  );
}

export function Seats({ room }: { room: RoomView }) {
  const { members, settings } = room;
  const memberAt = (seat: number) => members.find((member) => member.seat === seat);
  const forBots = SEATS.filter((seat) => !memberAt(seat)).slice(0, settings.bots);
  const seats = SEATS.map((seat) => {
    const member = memberAt(seat);
    return member ? (
      <TakenSeat key={member.id} seat={seat} member={member} room={room} />
    ) : (
      <EmptySeat key={`empty-${seat}`} seat={seat} bot={forBots.includes(seat) ? settings.level : null} />
    );
  });
  return (
    <div class="room-seats frame">
      <ul class="seats" aria-label={t("seat.list")}>
        {seats}
      </ul>
    </div>
  );
}
