import { useState } from "preact/hooks";
import { openRecord, signOut } from "../../app/index.ts";
import { portraitUrl } from "../../figures/index.ts";
import { Logo } from "../../scenery/logo.tsx";
import { NameCard } from "../../scenery/name-card.tsx";
import { lobby, user, wornIn } from "../../store/index.ts";
import { t } from "../../strings/index.ts";
import { Button, currentLayout, Heading, Lettering, Tabs } from "../../ui/index.ts";
import { ClubsDialog, HoldCupDialog } from "../late.tsx";
import { CornerButtons } from "../shell/buttons.tsx";
import { Actions, GroupButtons } from "./actions.tsx";
import { Offer } from "./offer.tsx";
import { Online } from "./online.tsx";
import { Rooms } from "./rooms.tsx";

export function Lobby() {
  const [dialog, setDialog] = useState<"clubs" | "cup" | null>(null);
  const wide = currentLayout() === "wide";
  const { name } = user.settings;
  const card = wornIn("card", user.settings.wears);
  const lists = [
    { area: "rooms", name: t("lobby.rooms"), count: lobby.rooms.length, content: <Rooms /> },
    { area: "online", name: t("lobby.online"), count: lobby.online, content: <Online /> },
  ];
  const panels = lists.map(({ area, name, count, content }) => (
    <section class={`lobby-${area} lobby-list column panel`}>
      <h2 class="heading">
        <Lettering text={name} />
        <span class="tag">{count}</span>
      </h2>
      {content}
    </section>
  ));
  const pages = lists.map(({ name, count, content }) => ({ title: `${name} ${count}`, content }));
  return (
    <main class="scene lobby frame">
      <header class="lobby-bar row panel">
        <Heading as="h1" class={wide ? "lobby-title" : "unseen"} text={t("lobby.title")} />
        {wide && <GroupButtons onOpen={setDialog} />}
        <button
          type="button"
          class="lobby-me"
          aria-label={`${name} ${t("lobby.record")}`}
          aria-haspopup="dialog"
          onClick={openRecord}
        >
          <NameCard name={name} card={card} note={t("lobby.record")} />
        </button>
        <Button round class="purple" icon="pencil" label={t("lobby.rename")} onClick={signOut} />
        <CornerButtons />
      </header>
      <Offer />
      <div class="lobby-side column panel">
        {wide && (
          <div class="lobby-logo">
            <Logo />
          </div>
        )}
        <Actions onOpen={setDialog} />
        {wide && (
          <div class="lobby-mascots">
            <img src={portraitUrl("baobao", 0, "win")} alt="" />
            <img src={portraitUrl("pirate", 2)} alt="" />
          </div>
        )}
      </div>
      {wide ? panels : <Tabs class="lobby-rooms" label={t("lobby.title")} pages={pages} />}
      {dialog === "clubs" && <ClubsDialog onClose={() => setDialog(null)} />}
      {dialog === "cup" && <HoldCupDialog onClose={() => setDialog(null)} />}
    </main>
  );
}
