// The ways to play with people.

import { createRoom, joinRoom, openClub, quickJoin } from "../../app/index.ts";
import { page, user } from "../../store/index.ts";
import { t } from "../../strings/index.ts";
import { Button, CodeField, DialogButton, Fitted, submitText } from "../../ui/index.ts";
import { ClubEmblem } from "../club/emblem.tsx";
import { ClubsDialog, HoldCupDialog } from "../late.tsx";

/** The latest that were joined. The dialog lists them all. */
const CLUBS_SHOWN = 3;

export function Clubs() {
  const clubs = user.clubs.slice(-CLUBS_SHOWN).map(({ code, name, emblem }) => (
    <button
      key={code}
      type="button"
      class="card row"
      aria-label={t("lobby.enter-club", { name })}
      onClick={() => openClub(code)}
    >
      <ClubEmblem emblem={emblem} />
      <Fitted text={name} />
    </button>
  ));
  return (
    <>
      <DialogButton class="dark lobby-clubs" icon="shield" label={t("lobby.clubs")} dialog={ClubsDialog} />
      {clubs.length > 0 && <div class="lobby-my-clubs">{clubs}</div>}
    </>
  );
}

export function Friends() {
  const { busy } = page;
  return (
    <section class="lobby-friends">
      <h2>{t("lobby.friends")}</h2>
      <Button icon="bolt" label={t("lobby.quick")} aria-busy={busy === "quick-join"} onClick={quickJoin} />
      <Button
        class="lobby-create"
        icon="plus"
        label={t("lobby.create")}
        aria-busy={busy === "create"}
        onClick={createRoom}
      />
      <div class="row">
        <form class="lobby-code row grow" onSubmit={submitText(joinRoom)}>
          <CodeField label={t("lobby.code")} capitals="characters" />
          <Button class="dark" type="submit" label={t("lobby.join")} aria-busy={busy === "join"} />
        </form>
        <DialogButton class="dark lobby-cup" icon="trophy" label={t("lobby.cup")} dialog={HoldCupDialog} />
      </div>
    </section>
  );
}
