import { joinRoom, retryNow, sheetOf } from "../../app/index.ts";
import type { RoomSummary } from "../../gen/types.js";
import { EmptyBay } from "../../scenery/empty-bay.tsx";
import { lobby } from "../../store/index.ts";
import { choiceName, roomName, t, troubleText } from "../../strings/index.ts";
import { Button, Fitted, Heading, Icon, numbers, Thumbnail } from "../../ui/index.ts";

const TONES = { waiting: "green", full: "", playing: "red" };

function RoomCard({ room }: { room: RoomSummary }) {
  const { code, name, host, players, watchers, mode, seats, rules, far } = room;
  const sheet = sheetOf(room.map, rules);
  const state = room.state === "waiting" && players.length === seats ? "full" : room.state;
  return (
    <button
      type="button"
      class="room-card card"
      data-state={state}
      data-code={code}
      onClick={() => joinRoom(code)}
    >
      <span class="room-card-title outlined">
        <Fitted text={roomName(name, host)} />
      </span>
      <Thumbnail sheet={sheet} choice={room.map} />
      <span class="room-card-facts">
        <span class="room-card-host">
          <Icon name="crown" />
          <Fitted text={host ?? ""} />
        </span>
        <span class="room-card-map">
          <Fitted text={`${choiceName(room.map, sheet)} · ${t(`mode.${mode}`)}`} names={[]} />
        </span>
        <span class="room-card-count">
          {numbers(seats).map((seat) => (
            <span class={`room-card-pip ${seat < players.length ? "taken" : ""}`} />
          ))}
          <span>
            {players.length}/{seats}
          </span>
        </span>
        <span class="row">
          <span class={`tag ${TONES[state]}`}>{t(`lobby.${state}`)}</span>
          {rules === "classic" && <span class="tag">{t("rules.classic")}</span>}
          {far && (
            <span class="tag red" title={t("lobby.far-hint")}>
              {t("lobby.far")}
            </span>
          )}
          {watchers > 0 && <span class="room-card-watchers">{t("room.watchers", { count: watchers })}</span>}
        </span>
      </span>
    </button>
  );
}

function NoRooms() {
  const { status, trouble } = lobby.link;
  return (
    <div class="no-rooms column well grow" data-link={status}>
      <div class="no-rooms-picture centred">
        <EmptyBay />
      </div>
      <div class="no-rooms-words" role="status">
        {(status === "idle" || status === "connecting") && <p class="hint">{t("lobby.connecting")}</p>}
        {status === "open" && (
          <>
            <Heading as="p" class="no-rooms-title" icy text={t("lobby.empty")} />
            <p class="hint">{t("lobby.empty-hint")}</p>
          </>
        )}
        {status === "retrying" && (
          <>
            <p class="dialog-text">{troubleText(trouble ?? "unreachable")}</p>
            <p class="hint">{t("lobby.retrying")}</p>
            <Button class="gold" label={t("retry")} onClick={retryNow} />
          </>
        )}
      </div>
    </div>
  );
}

export function Rooms() {
  const { rooms, link } = lobby;
  // A list that is no longer kept up to date would offer rooms that may be gone.
  if (rooms.length === 0 || link.status === "retrying") return <NoRooms />;
  return (
    <ul class="room-cards deep well scrolls grow">
      {rooms.map((room) => (
        <li key={room.code}>
          <RoomCard room={room} />
        </li>
      ))}
    </ul>
  );
}
