// Choosing a playlist for a room, and following it there.

import { useState } from "preact/hooks";
import { askClub, configure, NO_PLAYLIST, stayOnResult } from "../../app/index.ts";
import { PLAYLISTS } from "../../gen/catalogue.ts";
import type { ClubView, Playlist, RoomView } from "../../gen/types.js";
import { isHost, visit } from "../../store/index.ts";
import { Button, Dialog, DialogButton, type DialogProps, Fitted } from "../../ui/index.ts";
import { TroubleLine, useAction } from "../club/action.tsx";
import { useClub } from "../club-room/club.ts";
import { PlaylistEditor } from "./editor.tsx";
import { nextRound, Rounds } from "./rounds.tsx";
import { isSamePlaylist, playlistName, shippedCode, t } from "./strings.ts";

function Card({ playlist, onChoose }: { playlist: Playlist; onChoose: (playlist: Playlist) => void }) {
  const code = shippedCode(playlist);
  return (
    <button
      type="button"
      class="map-card playlist-card"
      aria-pressed={isSamePlaylist(playlist, visit.room?.settings.playlist)}
      onClick={() => onChoose(playlist)}
    >
      <span class="row">
        <span class="grow">
          <Fitted text={playlistName(playlist)} />
        </span>
        <span class="tag">{t("playlist.count", { count: playlist.rounds.length })}</span>
      </span>
      <Rounds rounds={playlist.rounds} />
      <span class="map-card-idea">{t(code ? `playlist.${code}-idea` : "playlist.of-club")}</span>
    </button>
  );
}

function SaveToClub({
  club,
  finished,
  onSaved,
}: {
  club: ClubView;
  finished: () => Playlist | null;
  onSaved: (club: ClubView) => void;
}) {
  const { trouble, isBusy, run } = useAction();
  async function save() {
    const playlist = finished();
    if (!playlist) return null;
    const { value, trouble } = await askClub(club.badge.code, { type: "save-playlist", playlist });
    if (value) onSaved(value.reply);
    return trouble ?? null;
  }
  return (
    <>
      {trouble === "not-keeper" ? (
        <p class="club-trouble" role="alert">
          {t("playlist.taken")}
        </p>
      ) : (
        <TroubleLine trouble={trouble} />
      )}
      <Button
        class="purple"
        icon="star"
        label={t("playlist.keep")}
        aria-busy={isBusy}
        onClick={() => run(save)}
      />
    </>
  );
}

/** Everyone sees the rounds of the room's playlist. Its host can also choose another, or make one. */
export function Playlists({ onClose }: DialogProps) {
  const { room } = visit;
  const { value: fetched } = useClub();
  const [changed, setChanged] = useState<ClubView>();
  const [editing, setEditing] = useState<{ playlist?: Playlist }>();
  if (!room) return null;
  const [club, current, hosting] = [changed ?? fetched, room.settings.playlist, isHost()];
  const choose = (playlist: Playlist) => {
    configure({ playlist });
    onClose();
  };
  const saved = (club: ClubView) => {
    setChanged(club);
    setEditing(undefined);
  };
  if (editing && hosting) {
    return (
      <PlaylistEditor
        playlist={editing.playlist}
        maps={club?.maps}
        saveLabel={t("playlist.play")}
        more={(finished) => club && <SaveToClub club={club} finished={finished} onSaved={saved} />}
        onSave={choose}
        onClose={() => setEditing(undefined)}
      />
    );
  }
  const cards = [...(club?.playlists ?? []), ...PLAYLISTS].map((one) => (
    <Card playlist={one} onChoose={choose} />
  ));
  return (
    <Dialog class="playlists" title={t("options.playlist")} onClose={onClose}>
      <p class="hint">{t("playlist.about")}</p>
      {current && (
        <div class="playlist-now column well">
          <div class="row">
            <h3 class="grow">
              <Fitted text={playlistName(current)} />
            </h3>
            {hosting && (
              <Button
                round
                class="small gold"
                icon="pencil"
                label={t("playlist.edit")}
                onClick={() => setEditing({ playlist: current })}
              />
            )}
          </div>
          <Rounds named rounds={current.rounds} next={nextRound(room)} />
        </div>
      )}
      {hosting && (
        <>
          <div class="playlist-cards">{cards}</div>
          <div class="dialog-buttons">
            <Button class="green" icon="plus" label={t("playlist.make")} onClick={() => setEditing({})} />
            {current && (
              <Button
                class="dark"
                icon="cross"
                label={t("playlist.stop")}
                onClick={() => choose(NO_PLAYLIST)}
              />
            )}
          </div>
        </>
      )}
      <p class="hint">{t("series.points")}</p>
    </Dialog>
  );
}

/** Which round is next. */
export function PlaylistLine({ room, playlist }: { room: RoomView; playlist: Playlist }) {
  const [{ rounds }, next] = [playlist, nextRound(room)];
  const mode = t(`mode.${room.settings.mode}`);
  return (
    <div class="series-line playlist-line row well">
      <p>{t("playlist.next", { number: next + 1, count: rounds.length, mode })}</p>
      <Rounds rounds={rounds} next={next} />
      <DialogButton
        round
        class="small"
        icon="menu"
        label={t("playlist.see")}
        dialog={Playlists}
        onPointerDown={stayOnResult}
      />
    </div>
  );
}
