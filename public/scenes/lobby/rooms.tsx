import { useMemo, useRef } from "preact/hooks";
import { joinRoom, retryNow, sheetOf } from "../../app/index.ts";
import { lobby } from "../../store/index.ts";
import { choiceName, roomName, t, troubleText } from "../../strings/index.ts";
import { Button, Fitted, Icon, Thumbnail } from "../../ui/index.ts";
import { keepPlaces, type Place } from "./places.ts";

export type Watched = { code: string; title: string };

type Props = { onWatch: (room: Watched) => void };

const TONES = { waiting: "green", full: "", playing: "red", closed: "" };

function RoomCard({ room, left, onWatch }: Place & Props) {
  const { code, name, host, players, watchers, mode, seats, rules, far } = room;
  const [sheet, title] = [sheetOf(room.map, rules), roomName(name, host)];
  const isFull = room.state === "waiting" && players.length === seats;
  const state = left !== undefined ? "closed" : isFull ? "full" : room.state;
  const facts = [choiceName(room.map, sheet), t(`mode.${mode}`)];
  if (rules === "classic") facts.push(t("rules.classic"));
  return (
    <li class="row">
      <button
        type="button"
        class="room-card card"
        data-state={state}
        data-code={code}
        disabled={state === "closed"}
        onClick={() => joinRoom(code)}
      >
        <Thumbnail sheet={sheet} choice={room.map} />
        <Fitted text={title} />
        <span class="hint row">
          {far && (
            <span class="tag red" title={t("lobby.far-hint")}>
              {t("lobby.far")}
            </span>
          )}
          <Fitted text={facts.join(" · ")} names={[]} />
        </span>
        <span class={`tag ${TONES[state]}`}>{t(`lobby.${state}`)}</span>
        <span class="room-card-count row">
          {watchers > 0 && (
            <>
              <Icon name="eye" label={t("lobby.watch")} />
              {`${watchers} · `}
            </>
          )}
          {players.length}/{seats}
        </span>
      </button>
      {state === "playing" && (
        <Button
          round
          class="room-watch"
          icon="eye"
          label={`${t("lobby.watch")} ${title}`}
          aria-haspopup="dialog"
          onClick={() => onWatch({ code, title })}
        />
      )}
    </li>
  );
}

/** The rooms, or why there is no list. With neither, it takes no space. */
export function Rooms({ onWatch }: Props) {
  const { rooms, link } = lobby;
  const kept = useRef<Place[]>([]);
  kept.current = useMemo(() => keepPlaces(kept.current, rooms, performance.now()), [rooms]);
  const places = kept.current.slice(0, kept.current.findLastIndex(({ left }) => left === undefined) + 1);
  return (
    <div class="lobby-rooms" data-link={link.status}>
      {link.status === "retrying" ? (
        // A list that is no longer kept up to date would offer rooms that may be gone.
        <p class="lobby-offer notice" role="status">
          <span class="grow">
            {troubleText(link.trouble ?? "unreachable")} <span class="hint row">{t("lobby.retrying")}</span>
          </span>
          <Button label={t("retry")} onClick={retryNow} />
        </p>
      ) : (
        places.length > 0 && (
          <section class="room-list column">
            <h2>{`${t("lobby.rooms")} ${rooms.length}`}</h2>{" "}
            <ul class="room-cards scrolls">
              {places.map((place) => (
                <RoomCard key={place.room.code} {...place} onWatch={onWatch} />
              ))}
            </ul>
          </section>
        )
      )}
    </div>
  );
}
