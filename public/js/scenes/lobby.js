import { html } from "../../gen/vendor/ui.js";
import { portraitUrl } from "../figures/index.js";
import { Logo } from "../scenery/logo.js";
import { NameCard } from "../scenery/name-card.js";
import { signOut, useStore } from "../state/index.js";
import { t } from "../strings/index.js";
import { Button } from "../ui/button.js";
import { useLayout } from "../ui/layout.js";
import { Tabs } from "../ui/tabs.js";
import { Lettering } from "../ui/text.js";
import { Actions } from "./lobby/actions.js";
import { Online } from "./lobby/online.js";
import { Rooms } from "./lobby/rooms.js";
import { Tools } from "./shell/tools.js";

export function Lobby() {
  const wide = useLayout() === "wide";
  const name = useStore((state) => state.settings.name);
  const rooms = useStore((state) => state.lobby.rooms.length);
  const online = useStore((state) => state.lobby.online);
  const lists = [
    { area: "rooms", name: t("lobby.rooms"), count: rooms, content: html`<${Rooms} />` },
    { area: "online", name: t("lobby.online"), count: online, content: html`<${Online} />` },
  ];
  const panels = lists.map(
    ({ area, name, count, content }) => html`
      <section class="lobby-${area} lobby-list panel">
        <h2 class="heading"><${Lettering} text=${name} /><span class="tag">${count}</span></h2>
        ${content}
      </section>
    `,
  );
  const pages = lists.map(({ name, count, content }) => ({ title: `${name} ${count}`, content }));
  return html`
    <main class="scene lobby frame">
      <header class="lobby-bar panel">
        <h1 class=${wide ? "lobby-title" : "unseen"}><${Lettering} text=${t("lobby.title")} /></h1>
        <div class="lobby-me"><${NameCard} name=${name} /></div>
        <${Button} round class="purple" icon="pencil" label=${t("lobby.rename")} onClick=${() => signOut()} />
        <${Tools} />
      </header>
      <div class="lobby-side panel">
        ${wide && html`<div class="lobby-logo"><${Logo} /></div>`}
        <${Actions} />
        ${
          wide &&
          html`
          <div class="lobby-mascots">
            <img src=${portraitUrl("baobao", 0, "win")} alt="" /><img src=${portraitUrl("pirate", 2)} alt="" />
          </div>
        `
        }
      </div>
      ${wide ? panels : html`<${Tabs} class="lobby-rooms" label=${t("lobby.title")} pages=${pages} />`}
    </main>
  `;
}
