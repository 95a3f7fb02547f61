// The front page. The bay shows the adventure, and rooms when there are some; the dock has every other way to play.
// Whatever comes and goes takes its room from the bay's picture, so that no control ever moves.

import { useState } from "preact/hooks";
import { openEditor, openLessons, openPlaza, openRecord, openReplay, signOut } from "../../app/index.ts";
import { Logo } from "../../scenery/logo.tsx";
import { NameCard } from "../../scenery/name-card.tsx";
import { lobby, user, wornIn } from "../../store/index.ts";
import { t } from "../../strings/index.ts";
import { Button, currentLayout, DialogButton } from "../../ui/index.ts";
import { WatchDialog } from "../late.tsx";
import { CornerButtons } from "../shell/buttons.tsx";
import { Adventure, NextIsland } from "./adventure.tsx";
import { Daily } from "./daily.tsx";
import { Clubs, Friends } from "./friends.tsx";
import { Offer } from "./offer.tsx";
import { Online } from "./online.tsx";
import { Practice } from "./practice.tsx";
import { Rooms, type Watched } from "./rooms.tsx";

export function Lobby() {
  const [watched, watch] = useState<Watched | null>(null);
  const { name, wears } = user.settings;
  return (
    <main class="scene lobby">
      <header class="lobby-bar row">
        <h1 class="unseen">{t("lobby.title")}</h1>
        {currentLayout() === "wide" && <Logo />}
        <button
          type="button"
          class="lobby-me"
          aria-label={`${name} ${t("lobby.record")}`}
          aria-haspopup="dialog"
          onClick={openRecord}
        >
          <NameCard name={name} card={wornIn("card", wears)} note={t("lobby.record")} />
        </button>
        <Button round icon="pencil" label={t("lobby.rename")} onClick={signOut} />
        <CornerButtons />
      </header>
      <div class="lobby-bay column scrolls">
        <Offer />
        <Rooms onWatch={watch} />
        <NextIsland />
      </div>
      <Adventure />
      <div class="lobby-dock frame">
        <div class="lobby-ways panel scrolls">
          <div class="lobby-today">
            <Daily />
            <Clubs />
          </div>
          <Practice />
          <Friends />
        </div>
        <nav class="lobby-extras">
          <Button class="quiet lobby-lessons" icon="flag" label={t("lobby.lessons")} onClick={openLessons} />
          <Button class="quiet lobby-plaza" icon="map" label={t("lobby.plaza")} onClick={() => openPlaza()} />
          <Button
            class="quiet lobby-editor"
            icon="brush"
            label={t("lobby.editor")}
            onClick={() => openEditor()}
          />
          <Button
            class="quiet lobby-replays"
            icon="film"
            label={t("lobby.replay")}
            onClick={() => openReplay()}
          />
          <DialogButton
            class="quiet lobby-online"
            icon="globe"
            label={`${t("lobby.online")} ${lobby.online}`}
            dialog={Online}
          />
        </nav>
      </div>
      {watched && <WatchDialog {...watched} onClose={() => watch(null)} />}
    </main>
  );
}
