// The club's own maps and playlists. Any member adds to them, and keepers take away.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { keepMap, sheetOf } from "../../app/index.ts";
import { CLUB_MAPS, CLUB_PLAYLISTS } from "../../gen/catalogue.ts";
import type { ClubView, MapChoice, Playlist } from "../../gen/types.js";
import { mapName } from "../../strings/index.ts";
import { Button, Dialog, Fitted, Heading, Thumbnail } from "../../ui/index.ts";
import { OwnMaps, PlaylistEditor, PlazaPicker } from "../late.tsx";
import { Rounds } from "../playlists/rounds.tsx";
import { type Action, ActionButton, TroubleDialog, useAction } from "./action.tsx";
import type { PageProps } from "./parts.tsx";
import { club, isKeeper, tell } from "./state.ts";
import { t } from "./strings.ts";

const RemoveButton = ({ name, action }: { name: string; action: Action }) => (
  <ActionButton
    round
    class="small red"
    icon="trash"
    label={t("shelf.remove-named", { name })}
    verb={t("shelf.remove")}
    question={t("shelf.remove.ask", { name })}
    action={action}
  />
);

function ShelvedMap({ view, text }: { view: ClubView; text: string }) {
  const [isKept, setKept] = useState(false);
  const sheet = sheetOf({ kind: "custom", text });
  if (!sheet) return null;
  const name = mapName(sheet);
  return (
    <li class="club-row column">
      <Thumbnail sheet={sheet} />
      <p>
        <Fitted text={name} />
      </p>
      <div class="row">
        <Button
          class="small"
          icon={isKept ? "check" : "copy"}
          label={t(isKept ? "shelf.kept" : "shelf.keep")}
          onClick={async () => setKept(await keepMap(text, sheet))}
        />
        {isKeeper(view) && <RemoveButton name={name} action={() => tell({ type: "remove-map", text })} />}
      </div>
    </li>
  );
}

type BarProps = {
  title: string;
  count: number;
  most: number;
  add: string;
  onAdd: () => void;
  children?: ComponentChildren;
};

function Bar(props: BarProps) {
  return (
    <div class="club-shelf-bar row">
      <Heading as="h2" class="heading" icy text={props.title} />
      <span class="hint grow">{`${props.count} / ${props.most}`}</span>
      {props.children}
      <Button
        class="small green"
        icon="plus"
        label={props.add}
        aria-haspopup="dialog"
        onClick={props.onAdd}
      />
    </div>
  );
}

export function Shelf({ view }: PageProps) {
  const { maps, playlists } = view;
  const [dialog, setDialog] = useState<"map" | "plaza" | { playlist?: Playlist } | null>(null);
  const { trouble, run } = useAction();
  const close = () => setDialog(null);
  const addMap = async (map: MapChoice) =>
    map.kind === "custom" && (await run(() => tell({ type: "add-map", text: map.text }))) && close();
  const save = async (playlist: Playlist) => {
    const former = typeof dialog === "object" && dialog?.playlist?.name;
    if (!(await run(() => tell({ type: "save-playlist", playlist })))) return;
    close();
    // A playlist is known by its name, so a renamed one is there twice by now.
    if (former && (club.view?.playlists.length ?? 0) > playlists.length)
      await run(() => tell({ type: "remove-playlist", name: former }));
  };
  return (
    <>
      <Bar
        title={t("shelf.maps")}
        count={maps.length}
        most={CLUB_MAPS}
        add={t("shelf.add-map")}
        onAdd={() => setDialog("map")}
      >
        <Button
          class="small purple"
          icon="map"
          label={t("shelf.from-plaza")}
          aria-haspopup="dialog"
          onClick={() => setDialog("plaza")}
        />
      </Bar>
      {maps.length === 0 && <p class="club-row club-blank hint">{t("shelf.no-maps")}</p>}
      <ul class="club-maps">
        {[...maps].reverse().map((text) => (
          <ShelvedMap key={text} view={view} text={text} />
        ))}
      </ul>
      <Bar
        title={t("shelf.playlists")}
        count={playlists.length}
        most={CLUB_PLAYLISTS}
        add={t("shelf.add-playlist")}
        onAdd={() => setDialog({})}
      />
      {playlists.length === 0 && <p class="club-row club-blank hint">{t("shelf.no-playlists")}</p>}
      {playlists.map((playlist) => (
        <div key={playlist.name} class="club-playlist club-row row">
          <div class="grow">
            <Fitted text={playlist.name} />
            <Rounds rounds={playlist.rounds} />
          </div>
          {isKeeper(view) && (
            <>
              <Button
                round
                class="small"
                icon="pencil"
                label={t("shelf.edit", { name: playlist.name })}
                onClick={() => setDialog({ playlist })}
              />
              <RemoveButton
                name={playlist.name}
                action={() => tell({ type: "remove-playlist", name: playlist.name })}
              />
            </>
          )}
        </div>
      ))}
      {dialog === "map" && (
        <Dialog class="map-library club-own-maps" title={t("shelf.add-map")} onClose={close}>
          <OwnMaps current={{ kind: "random" }} onChoose={addMap} />
        </Dialog>
      )}
      {dialog === "plaza" && (
        <PlazaPicker onPick={({ text }) => addMap({ kind: "custom", text })} onClose={close} />
      )}
      {dialog && typeof dialog === "object" && (
        <PlaylistEditor playlist={dialog.playlist} maps={maps} onSave={save} onClose={close} />
      )}
      {trouble && <TroubleDialog trouble={trouble} onClose={() => run(async () => null)} />}
    </>
  );
}
