import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { askForNewRoom, declineInvite, enter, openMoving } from "../../app/index.ts";
import { Art } from "../../art/picture.tsx";
import { Backdrop } from "../../scenery/backdrop.tsx";
import { Logo } from "../../scenery/logo.tsx";
import { type Invite, login, page, user } from "../../store/index.ts";
import { rollName, t, troubleText } from "../../strings/index.ts";
import { Button, DialogButton, Field, Fitted, submitText } from "../../ui/index.ts";
import { ClubEmblem } from "../club/emblem.tsx";
import { CornerButtons } from "../shell/buttons.tsx";
import { Help } from "../shell/help.tsx";
import { LanguageDialog } from "../shell/language.tsx";
import { refusalText } from "../shell/refusals.ts";
import { SideChoice } from "../shell/side-choice.tsx";

/** Where the pips of each face go, on a grid of three by three. */
const FACES = [[0, 2, 4, 6, 8], [0, 4, 8], [0, 2, 3, 5, 6, 8], [2, 6], [0, 2, 6, 8], [4]];

function Dice({ onRoll }: { onRoll: () => void }) {
  const [rolls, setRolls] = useState(0);
  const roll = () => {
    setRolls(rolls + 1);
    onRoll();
  };
  const pips = FACES[rolls % FACES.length].map((pip) => (
    <circle cx={6.5 + (pip % 3) * 5.5} cy={6 + Math.floor(pip / 3) * 5.5} r="2.2" />
  ));
  return (
    <button
      type="button"
      class="button purple dice"
      aria-label={t("login.dice")}
      title={t("login.dice")}
      data-effect="dice"
      onClick={roll}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true" style={{ rotate: `${rolls * 360 - 12}deg` }}>
        {pips}
      </svg>
    </button>
  );
}

type NameProps = { name: string; isMain?: boolean; onChange: (name: string) => void };

export const NameRow = ({ name, isMain, onChange }: NameProps) => (
  <div class="login-name">
    <Field
      data-main={isMain}
      value={name}
      label={t("login.name")}
      placeholder={t("login.placeholder")}
      autocomplete="nickname"
      spellcheck={false}
      enterkeyhint="go"
      onInput={(event) => onChange(event.currentTarget.value)}
    />
    <Dice onRoll={() => onChange(rollName(name))} />
  </div>
);

/** The invites that lead somewhere, each with the words on its button. */
const WAYS_IN = {
  open: "login.join",
  new: "login.create",
  club: "login.join-club",
  cup: "login.join-cup",
} as const;

type WayIn = Invite & { kind: keyof typeof WAYS_IN };

const leadsIn = (invite: Invite): invite is WayIn => invite.kind in WAYS_IN;

const Inviter = ({ name, text, children }: { name: string; text: string; children: ComponentChildren }) => (
  <span class="login-club row">
    {children}
    <span class="grow">
      <Fitted text={name} />
      {text}
    </span>
  </span>
);

function Invitation({ invite }: { invite: Invite }) {
  if (invite.kind === "open") return <>{t("login.invited", { code: invite.code })}</>;
  if (invite.kind === "cup")
    return (
      <Inviter name={invite.summary?.name ?? t("cup.usual")} text={t("login.cup-open")}>
        <Art art="cup/cup" class="login-cup" />
      </Inviter>
    );
  if (invite.kind !== "club") return <>{t("login.new-room")}</>;
  if (!invite.badge) return <>{t("login.invited-to-a-club")}</>;
  return (
    <Inviter name={invite.badge.name} text={t("login.invites-you")}>
      <ClubEmblem emblem={invite.badge.emblem} />
    </Inviter>
  );
}

function NameForm() {
  const [typed, setName] = useState<string | null>(null);
  const [rolled, setRolled] = useState("");
  // A name that the server has kept arrives a moment after the field shows.
  const name = typed ?? (user.settings.name || rolled);
  const { invite } = login;
  const sides = (invite?.kind === "cup" && invite.summary?.sides) || [];
  const [side, setSide] = useState<number>();
  const [isSideMissed, setSideMissed] = useState(false);
  const submit = (name: string) =>
    sides.length > 0 && side === undefined ? setSideMissed(true) : enter(name, side);
  const onPad = page.device === "gamepad";
  // A gamepad cannot type.
  useLayoutEffect(() => {
    if (!onPad || name.trim()) return;
    setRolled(rollName(name));
    setName(null);
  }, [onPad]);
  return (
    <form class="login-form panel" onSubmit={submitText(submit)}>
      {invite ? (
        <div class="login-invite row">
          <p id="login-invite">
            <Invitation invite={invite} />
          </p>
          <Button class="small dark" label={t("login.decline")} onClick={declineInvite} />
        </div>
      ) : (
        <p class="login-tagline">{t("login.tagline")}</p>
      )}
      <NameRow isMain name={name} onChange={setName} />
      <SideChoice sides={sides} side={side} isMissed={isSideMissed} onChoose={setSide} />
      <Button
        type="submit"
        class="gold big"
        label={t(invite && leadsIn(invite) ? WAYS_IN[invite.kind] : "login.enter")}
        // Scripts find it by this name whichever room it leads to, so a screen reader is told that in its description.
        aria-label={invite?.kind === "club" || invite?.kind === "cup" ? undefined : t("login.enter")}
        aria-describedby={invite ? "login-invite" : undefined}
        aria-busy={page.busy !== null}
      />
    </form>
  );
}

/** Before the name is asked for: where the link leads is not known yet, or it leads nowhere. */
function Doorstep({ invite }: { invite: Invite }) {
  if (invite.kind === "unknown") {
    return (
      <div class="login-form login-doorstep panel" role="status">
        <p class="login-tagline">
          <span class="spinner" /> {t(`login.looking-for-${invite.place}`)}
        </p>
      </div>
    );
  }
  const character = "character" in invite ? invite.character : undefined;
  const lost = invite.kind === "lost" ? troubleText(invite.trouble) : t("login.broken");
  const broken = character ? refusalText({ code: "bad-code", character }, null) : lost;
  return (
    <div class="login-form login-doorstep panel">
      <p class="dialog-text" role="alert">
        {invite.kind === "closed" ? t("login.closed", { code: invite.code }) : broken}
      </p>
      <Button class="gold big" icon="plus" label={t("login.open-new")} data-main onClick={askForNewRoom} />
      <Button class="dark" label={t("login.to-lobby")} onClick={declineInvite} />
    </div>
  );
}

export function Login() {
  const { invite } = login;
  // A slow phone has better things to do.
  const isHurried = !page.loaded || page.busy !== null;
  return (
    <>
      <Backdrop still={isHurried} />
      <main class="scene login">
        <h1 class="login-logo">
          <Logo />
        </h1>
        <div class="login-frame frame">
          {invite && !leadsIn(invite) ? <Doorstep invite={invite} /> : <NameForm />}
        </div>
        <div class="login-extras">
          <DialogButton icon="help" label={t("help.title")} dialog={Help} />
          <DialogButton icon="globe" label={t("settings.language")} dialog={LanguageDialog} />
        </div>
        {user.settings.name === "" && (
          <Button
            class="login-back small dark"
            icon="phone"
            label={t("login.back")}
            aria-haspopup="dialog"
            onClick={() => openMoving({ code: "" })}
          />
        )}
        <CornerButtons help={false} />
      </main>
    </>
  );
}
