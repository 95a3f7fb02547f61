// The room's top bar: its name, the ways to invite, and who is watching.

import { useState } from "preact/hooks";
import { configure, copyInvite, removeMember } from "../../app/index.ts";
import type { RoomView } from "../../gen/types.js";
import { NameCard } from "../../scenery/name-card.tsx";
import { inviteLink, isOwner, page, visit, wornIn } from "../../store/index.ts";
import { roomName, t } from "../../strings/index.ts";
import {
  Button,
  CrossButton,
  currentLayout,
  Dialog,
  DialogButton,
  type DialogProps,
  Field,
  Fitted,
  submitText,
} from "../../ui/index.ts";
import { ClubEmblem } from "../club/emblem.tsx";
import { Switches, Tonight } from "../late.tsx";
import { CornerButtons, LeaveButton } from "../shell/buttons.tsx";
import { ScreenButton } from "../shell/screen-button.tsx";
import { Invite } from "./invite.tsx";
import { Figure } from "./seats.tsx";

const watchersOf = (room: RoomView | null) => room?.members.filter(({ seat }) => seat === null) ?? [];

export function roomTitle() {
  const { room, practice } = visit;
  const owner = room?.members.find(({ id }) => id === room.owner);
  return practice
    ? t("room.practice")
    : roomName(room?.club?.name ?? room?.settings.name ?? null, owner?.name);
}

function Rename({ onClose }: DialogProps) {
  const name = visit.room?.settings.name ?? "";
  const [refused, setRefused] = useState(false);
  const save = (name: string) => {
    const { notice } = page;
    configure({ name });
    // A name that is too long raises a notice, and stays in the field to be trimmed.
    if (page.notice === notice) onClose();
    else setRefused(true);
  };
  return (
    <>
      <form class="row" onSubmit={submitText(save)}>
        <Field
          label={t("room.name")}
          autofocus
          defaultValue={name}
          aria-invalid={refused}
          enterkeyhint="done"
        />
        <Button type="submit" class="gold" label={t("room.save")} />
      </form>
      <p class="hint" role="status">
        {refused && t("error.text-too-long")} {t("room.name-hint")}
      </p>
    </>
  );
}

/** A club's room goes by the club's name. */
function RoomSettings({ onClose }: DialogProps) {
  const { room } = visit;
  return (
    <Dialog title={t("room.rename")} onClose={onClose}>
      {!room?.club && <Rename onClose={onClose} />}
      {room && <Switches settings={room.settings} />}
    </Dialog>
  );
}

function Watchers({ onClose }: DialogProps) {
  const watchers = watchersOf(visit.room);
  const rows = watchers.map(({ id, name, away, wears, honour }) => (
    <li class="row" key={id}>
      <div class="watcher grow">
        <NameCard name={name} card={wornIn("card", wears)} note={away ? t("seat.away") : undefined} />
      </div>
      <Figure of="honour" count={honour} />
      {isOwner() && (
        <CrossButton class="red small" label={t("room.remove", { name })} onClick={() => removeMember(id)} />
      )}
    </li>
  ));
  return (
    <Dialog title={t("room.watchers", { count: watchers.length })} onClose={onClose}>
      <ul class="watcher-list">{rows}</ul>
    </Dialog>
  );
}

function Sharing({ room }: { room: RoomView }) {
  const round = currentLayout() !== "wide";
  const owning = isOwner();
  const hidden = room.settings.private;
  const watchers = watchersOf(room).length;
  return (
    <div class="room-sharing row">
      {room.club ? (
        <DialogButton
          round={currentLayout() === "short"}
          class="purple room-tonight"
          icon="trophy"
          label={t("room.tonight")}
          dialog={Tonight}
        />
      ) : (
        <p class="room-code well">
          <span>{t("room.code")}</span>
          <b translate={false}>{room.code}</b>
        </p>
      )}
      {!room.club && <Button round icon="link" label={t("room.copy")} onClick={copyInvite} />}
      <DialogButton class="gold room-invite" icon="plus" label={t("room.invite")} dialog={Invite} />
      {!round && <ScreenButton link={inviteLink() ?? ""} />}
      {(owning || hidden) && !room.club && (
        <Button
          round={round}
          class={hidden ? "purple" : "dark"}
          icon={hidden ? "lock" : "unlock"}
          label={t("room.private")}
          title={t("room.private-hint")}
          aria-pressed={hidden}
          disabled={!owning}
          onClick={() => configure({ private: !hidden })}
        />
      )}
      {watchers > 0 && (
        <DialogButton
          class="dark"
          icon="eye"
          label={String(watchers)}
          dialog={Watchers}
          aria-label={t("room.watchers", { count: watchers })}
          title={t("room.watchers", { count: watchers })}
        />
      )}
    </div>
  );
}

export function Bar({ room }: { room: RoomView }) {
  const wide = currentLayout() === "wide";
  const { practice } = visit;
  return (
    <header class="room-bar row">
      <LeaveButton round={!wide} />
      <div class="room-sign row">
        {room.club && <ClubEmblem emblem={room.club.emblem} />}
        <h1 class="grow outlined">
          <Fitted text={roomTitle()} />
        </h1>
        {isOwner() && !practice && (
          <DialogButton
            round
            class="small gold"
            icon="pencil"
            label={t("room.rename")}
            dialog={RoomSettings}
          />
        )}
      </div>
      {!practice && <Sharing room={room} />}
      <CornerButtons />
    </header>
  );
}
