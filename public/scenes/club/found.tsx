// The list of the player's clubs, and making a new one.

import { useState } from "preact/hooks";
import { askClub, openClub, rememberClub } from "../../app/index.ts";
import { EMBLEMS } from "../../gen/catalogue.ts";
import type { ClubBadge } from "../../gen/types.js";
import { type Trouble, user } from "../../store/index.ts";
import { Button, Dialog, type DialogProps, Field, Fitted, Icon, numbers } from "../../ui/index.ts";
import { TroubleLine, useAction } from "./action.tsx";
import { ClubEmblem } from "./emblem.tsx";
import { emblemName, t } from "./strings.ts";

type Look = Omit<ClubBadge, "code">;

/** A name and an emblem. `onSubmit` gives what went wrong, if anything did. */
export function BadgeForm(props: {
  first: Look;
  action: string;
  onSubmit: (look: Look) => Promise<Trouble | null>;
}) {
  const [name, setName] = useState(props.first.name);
  const [emblem, setEmblem] = useState(props.first.emblem);
  const { trouble, isBusy, run } = useAction();
  function submit(event: Event) {
    event.preventDefault();
    void run(async () => (name.trim() ? props.onSubmit({ name, emblem }) : "empty-text"));
  }
  return (
    <form class="club-form" onSubmit={submit}>
      <div class="club-form-name row">
        <ClubEmblem emblem={emblem} />
        <Field
          label={t("found.name")}
          placeholder={t("found.name")}
          value={name}
          enterkeyhint="done"
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </div>
      <div class="club-emblems well" role="group" aria-label={t("found.emblem")}>
        {numbers(EMBLEMS).map((one) => (
          <button
            type="button"
            aria-label={emblemName(one)}
            aria-pressed={one === emblem}
            onClick={() => setEmblem(one)}
          >
            <ClubEmblem emblem={one} />
          </button>
        ))}
      </div>
      <TroubleLine trouble={trouble} />
      <Button type="submit" class="gold" icon="check" label={props.action} aria-busy={isBusy} />
    </form>
  );
}

type FoundProps = DialogProps & {
  /** The code of a room that the player owns, which becomes the club's. */
  room?: string;
};

export function FoundClubDialog({ room, onClose }: FoundProps) {
  // A gamepad cannot type, so there is a name to begin with.
  const [first] = useState({
    name: t("found.usual", { name: user.settings.name }),
    emblem: Math.floor(Math.random() * EMBLEMS),
  });
  async function found(look: Look) {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    const { value, trouble } = await askClub(null, { type: "found", ...look, timeZone, room: room ?? null });
    if (!value) return trouble;
    rememberClub(value.reply.badge);
    onClose();
    openClub(value.reply.badge.code);
    return null;
  }
  return (
    <Dialog class="club-dialog" title={t("found.title")} onClose={onClose}>
      <p class="hint">{t(room ? "found.from-room" : "found.about")}</p>
      <BadgeForm first={first} action={t("found.go")} onSubmit={found} />
    </Dialog>
  );
}

export function ClubsDialog({ onClose }: DialogProps) {
  const [isFounding, setFounding] = useState(user.clubs.length === 0);
  if (isFounding) return <FoundClubDialog onClose={onClose} />;
  return (
    <Dialog class="club-dialog" title={t("list.title")} onClose={onClose}>
      <ul class="club-list">
        {user.clubs.map(({ code, name, emblem }) => (
          <li key={code}>
            <button type="button" class="card row" onClick={() => openClub(code)}>
              <ClubEmblem emblem={emblem} />
              <Fitted text={name} />
              <Icon name="play" />
            </button>
          </li>
        ))}
      </ul>
      <Button class="green" icon="plus" label={t("found.title")} onClick={() => setFounding(true)} />
    </Dialog>
  );
}
