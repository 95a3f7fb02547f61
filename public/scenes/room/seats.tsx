import { configure, removeMember } from "../../app/index.ts";
import { Art } from "../../art/picture.tsx";
import { portraitUrl } from "../../figures/index.ts";
import { modes, PLAYLISTS, rules } from "../../gen/catalogue.ts";
import type { MemberView, RoomView } from "../../gen/types.js";
import { cardOf } from "../../scenery/card-style.ts";
import { Entrance } from "../../scenery/entrance.tsx";
import { colourOf, isHost, isOwner, visit, wornIn } from "../../store/index.ts";
import { levelName, listOf, t } from "../../strings/index.ts";
import { Badge, Button, CrossButton, currentLayout, Fitted, Icon, numbers, shades } from "../../ui/index.ts";
import { SeriesLine } from "../shell/series.tsx";
import { Speech } from "./speech.tsx";

const STATUS_ICONS = {
  host: "crown",
  "stand-in": "crown",
  ready: "check",
  unready: null,
  away: "signal",
} as const;

const FIGURE_ICONS = { wins: "trophy", points: "star", honour: "eye" } as const;

/** Nothing while it is 0. */
export function Figure({ of, count }: { of: keyof typeof FIGURE_ICONS; count?: number }) {
  if (!count) return null;
  const label = t(`seat.${of}`, { count });
  return (
    <span class={`tag ${of === "honour" ? "" : "gold"}`} role="img" aria-label={label} title={label}>
      <Icon name={FIGURE_ICONS[of]} />
      {count}
    </span>
  );
}

function TakenSeat({ seat, member, room }: { seat: number; member: MemberView; room: RoomView }) {
  const { id, name, character, ready, away, random } = member;
  const colour = colourOf(room, seat, member.team);
  const [hat, card] = [wornIn("hat", member.wears), wornIn("card", member.wears)];
  const { standings } = room;
  const own = standings?.contenders.find(({ entrant }) => entrant.member === id);
  // A playlist is won by points, and any other series by wins.
  const [figure, count] = room.settings.playlist
    ? (["points", own?.points] as const)
    : (["wins", standings ? own?.wins : member.wins] as const);
  const beside = visit.sofa.some((guest) => guest.member === id);
  const emote = visit.emotes.find((one) => one.member === id)?.emote;
  const mine = visit.me === id;
  const removable = isOwner() && !mine && !beside;
  const entrance = visit.entrances.find((one) => one.member === id);
  const present = id === room.owner ? "host" : id === room.host ? "stand-in" : ready ? "ready" : "unready";
  const status = away ? "away" : present;
  return (
    <li class="seat" data-status={status} style={shades(colour)}>
      <div class="seat-stage">
        {random ? (
          <Art art="app/mystery" alt={t("character.random")} />
        ) : (
          <img src={portraitUrl(character, colour)} alt={t(`character.${character}`)} />
        )}
        {hat && !random && <Art class="seat-hat" art={`wear/${hat}`} />}
        {room.standsUp.includes(id) && (
          <span class="seat-turn tag">{t(currentLayout() === "wide" ? "seat.stands-up" : "seat.rests")}</span>
        )}
      </div>
      <div class="seat-marks">
        <Badge seat={seat} colour={colour} />
        <Figure of={figure} count={count} />
      </div>
      <p class={`seat-name ${card ? "carded" : ""}`} style={card && { "--hue": cardOf(name, card).hue }}>
        {card && <Art art={cardOf(name, card).art} />}
        <Fitted text={name} />
        <Figure of="honour" count={member.honour} />
      </p>
      <p class="seat-strip row">
        {STATUS_ICONS[status] && <Icon name={STATUS_ICONS[status]} />}
        {t(`seat.${status}`)}
      </p>
      {(mine || beside) && <span class="seat-corner tag gold">{t(mine ? "seat.me" : "sofa.tag")}</span>}
      {emote && <Art key={emote} class="seat-emote" art={`pieces/emote-${emote}`} />}
      {removable && (
        <CrossButton
          class="seat-corner red small"
          label={t("room.remove", { name })}
          onClick={() => removeMember(id)}
        />
      )}
      <Speech member={id} />
      {entrance && <Entrance key={entrance.id} id={entrance.id} chosen={wornIn("entrance", member.wears)} />}
    </li>
  );
}

function EmptySeat({ seat, room: { bots, settings } }: { seat: number; room: RoomView }) {
  const bot = bots.find((planned) => planned.seat === seat)?.level;
  const cast = rules[settings.rules].characters;
  return (
    <li class="seat" data-status={bot ? "bot" : "empty"}>
      <div class="seat-stage">{bot && <img src={portraitUrl(cast[seat % cast.length], 1)} alt="" />}</div>
      <div class="seat-marks">
        <span class="badge">{seat + 1}</span>
      </div>
      <p class="seat-name">{t(bot ? "seat.bot" : "seat.empty")}</p>
      <p class="seat-strip row">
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

/** Who is next for a seat, and why there are fewer seats than there might be. */
function noteOf({ members, queue, seats, settings }: RoomView) {
  const waiting = queue.flatMap((next) => members.find(({ id }) => id === next)?.name ?? []);
  const { teams, teamSize } = modes[settings.mode];
  const isMapSmall = seats < Math.min(rules[settings.rules].ruleset.seats, teams * teamSize);
  const notes = [
    isMapSmall && t("seat.small-map", { seats }),
    waiting.length > 0 && t("seat.next", { names: listOf(waiting) }),
  ];
  return notes.filter(Boolean).join(" · ");
}

export function Seats({ room }: { room: RoomView }) {
  const seats = numbers(room.seats).map((seat) => {
    const member = room.members.find((one) => one.seat === seat);
    return member ? (
      <TakenSeat key={member.id} seat={seat} member={member} room={room} />
    ) : (
      <EmptySeat key={`empty-${seat}`} seat={seat} room={room} />
    );
  });
  const note = noteOf(room);
  const offersCrowd =
    isHost() && room.queue.length > 0 && !room.settings.playlist && room.standings?.over !== false;
  return (
    <div class="room-seats column frame">
      <ul class="seats" style={{ "--columns": Math.ceil(room.seats / 2) }} aria-label={t("seat.list")}>
        {seats}
      </ul>
      <SeriesLine />
      {note && (
        <div class="seats-foot row">
          <p class="seats-note well" role="status">
            {note}
          </p>
          {offersCrowd && (
            <Button
              class="small green"
              label={t("room.crowd")}
              onClick={() => configure({ rules: "party", playlist: PLAYLISTS[0] })}
            />
          )}
        </div>
      )}
    </div>
  );
}
