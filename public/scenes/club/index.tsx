// A club's page, which loads when it is first opened.

import { useState } from "preact/hooks";
import { closeClub, forgetClub, learnInviteOrigin, playInClub } from "../../app/index.ts";
import { portraitUrl } from "../../figures/index.ts";
import type { ClubBadge, ClubMember, ClubView } from "../../gen/types.js";
import { clubLink, page } from "../../store/index.ts";
import { t as common, troubleText } from "../../strings/index.ts";
import { Button, Choice, currentLayout, Fitted, Heading, useAbortable } from "../../ui/index.ts";
import { CupCard } from "../cup/card.tsx";
import { HoldCupDialog, Poster } from "../late.tsx";
import { CornerButtons } from "../shell/buttons.tsx";
import { ScreenButton } from "../shell/screen-button.tsx";
import { ActionButton } from "./action.tsx";
import { ClubEmblem } from "./emblem.tsx";
import { Invite } from "./invite.tsx";
import { leave, Manage } from "./manage.tsx";
import { Matches } from "./matches.tsx";
import { MemberDialog } from "./member.tsx";
import { Members } from "./members.tsx";
import { Shelf } from "./shelf.tsx";
import { club, follow, isKeeper, membersOf, open, showTab, type Tab } from "./state.ts";
import { t } from "./strings.ts";
import { colourOfPerson } from "./table.tsx";
import { Tables } from "./tables.tsx";

const TABS: Tab[] = ["tables", "members", "matches", "shelf"];

const BackButton = () => <Button round class="dark" icon="back" label={t("back")} onClick={closeClub} />;

/** So many members stand on the islet. */
const FEW = 3;
/** There is room to name the room's people up to this length together. */
const NAMED_LETTERS = { wide: 40, short: 16, tall: 14 };

/** The emblem over an islet, with the club's first members on it. */
const Crest = ({ badge, members = [] }: { badge: ClubBadge; members?: ClubMember[] }) => (
  <div class="club-crest">
    <ClubEmblem emblem={badge.emblem} />
    {members.length > 0 && (
      <div class="club-crew">
        {members.slice(0, FEW).map(({ character, person }) => (
          <img src={portraitUrl(character, colourOfPerson(person))} alt="" />
        ))}
      </div>
    )}
  </div>
);

function Now() {
  const { room, trouble } = club;
  const count = room ? room.players.length + room.watchers : 0;
  if (trouble || !room || count === 0)
    return <p class="club-now hint well">{t(trouble ? "now.stale" : "now.nobody")}</p>;
  const most = NAMED_LETTERS[currentLayout()];
  const named = room.players.filter(
    (_, index) => index === 0 || room.players.slice(0, index + 1).join("").length <= most,
  );
  return (
    <p class="club-now well">
      <span class={`tag ${room.state === "playing" ? "red" : "green"}`}>
        {t(`now.${room.state}`, { count })}
      </span>
      {named.map((name) => (
        <bdi translate={false}>{name}</bdi>
      ))}
      {named.length < count && <span>…</span>}
    </p>
  );
}

function Inside({ view }: { view: ClubView }) {
  const { tab, room } = club;
  const [dialog, setDialog] = useState<"invite" | "manage" | "poster" | "cup" | null>(null);
  const [picked, pick] = useState<string | null>(null);
  const member = membersOf(view).find(({ person }) => person === picked);
  const openCup = view.cups.find(({ phase }) => phase !== "over");
  const close = () => setDialog(null);
  const layout = currentLayout();
  const title = (one: Tab) => (
    <>
      {t(`tab.${one}`)}
      {one === "members" && view.members.some(({ role }) => role === "waiting") && <span class="news" />}
    </>
  );
  const Page = { tables: Tables, members: Members, matches: Matches, shelf: Shelf }[tab];
  return (
    <main class="scene club frame">
      <header class="club-bar row panel">
        <BackButton />
        {layout === "tall" && <ClubEmblem emblem={view.badge.emblem} />}
        <h1 class="club-name grow">
          <Fitted text={view.badge.name} />
        </h1>
        <ScreenButton round={layout !== "wide"} link={clubLink(view.badge.code)} />
        {layout === "wide" && <CornerButtons />}
      </header>
      <div class="club-side column panel">
        {layout !== "tall" && <Crest badge={view.badge} members={layout === "wide" ? membersOf(view) : []} />}
        {openCup && <CupCard cup={openCup} />}
        {(!openCup || Boolean(room?.players.length)) && <Now />}
        <Button
          class="gold big club-play"
          icon="play"
          label={t(room?.players.length ? "play.join" : "play")}
          data-main
          aria-busy={page.busy === "join"}
          onClick={() => playInClub(view.badge.code)}
        />
        <div class="club-tools">
          <Button
            class="green"
            icon="link"
            label={t("invite")}
            aria-haspopup="dialog"
            onClick={() => setDialog("invite")}
          />
          <Button
            class="red"
            icon="trophy"
            label={common("lobby.cup")}
            aria-haspopup="dialog"
            onClick={() => setDialog("cup")}
          />
          {view.tonight.rows.length > 0 && (
            <Button
              class="purple"
              icon="crown"
              label={t("poster")}
              aria-haspopup="dialog"
              onClick={() => setDialog("poster")}
            />
          )}
          {isKeeper(view) && (
            <Button
              class="dark"
              icon="gear"
              label={t("manage")}
              aria-haspopup="dialog"
              onClick={() => setDialog("manage")}
            />
          )}
        </div>
      </div>
      <div class="club-pages column panel">
        <Choice label={view.badge.name} options={TABS} value={tab} show={title} onChoose={showTab} />
        <div class="club-page column deep well scrolls grow" key={tab} tabindex={0}>
          <Page view={view} onPick={pick} />
        </div>
      </div>
      {dialog === "invite" && <Invite badge={view.badge} onClose={close} />}
      {dialog === "cup" && <HoldCupDialog club={view.badge} onClose={close} />}
      {dialog === "poster" && <Poster club={view} onClose={close} />}
      {dialog === "manage" && isKeeper(view) && (
        <Manage view={view} onRenewed={() => setDialog("invite")} onClose={close} />
      )}
      {member && (
        <MemberDialog key={picked} view={view} member={member} onPick={pick} onClose={() => pick(null)} />
      )}
    </main>
  );
}

/** What there is to say and to do, for somebody who is not in. */
function plight() {
  const { door, trouble, code } = club;
  const forget = () => {
    if (code) forgetClub(code);
    closeClub();
  };
  if (door?.role === "waiting")
    return [
      t("waiting.title"),
      t("waiting.text"),
      <ActionButton class="dark" label={t("waiting.withdraw")} action={leave} />,
    ] as const;
  if (door?.role === "removed")
    return [
      t("removed.title"),
      t("removed.text"),
      <Button class="dark" label={t("removed.forget")} onClick={forget} />,
    ] as const;
  if (door)
    return [
      t("removed.title"),
      t("left.text"),
      <Button class="gold" label={t("left.join")} onClick={open} />,
    ] as const;
  if (!trouble) return null;
  const retry = trouble !== "club-not-found" && (
    <Button class="gold" label={common("retry")} onClick={open} />
  );
  return [t("lost.title"), troubleText(trouble), retry] as const;
}

function Outside() {
  const [title, text, action] = (club.code === page.club && plight()) || [];
  const badge = title && club.door?.badge;
  return (
    <main class="scene club-outside centred">
      <div class="frame">
        <div class="column panel" role="status">
          {badge && <Crest badge={badge} />}
          {badge && (
            <p class="club-name">
              <Fitted text={badge.name} />
            </p>
          )}
          {title && <Heading as="h1" icy text={title} />}
          <p class="dialog-text">{text ?? t("opening")}</p>
          <div class="dialog-buttons">
            {action}
            <Button key={title} icon="back" label={t("back")} data-main={title && true} onClick={closeClub} />
          </div>
        </div>
      </div>
    </main>
  );
}

export function Club() {
  useAbortable((signal) => {
    follow(signal);
    if (!page.inviteOrigin) void learnInviteOrigin();
  }, []);
  const { view, code } = club;
  return view && code === page.club ? <Inside view={view} /> : <Outside />;
}
