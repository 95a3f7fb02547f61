import { html } from "../../gen/vendor/ui.js";
import { useStore } from "../state/index.js";
import { t } from "../strings/index.js";
import { useLayout } from "../ui/layout.js";
import { Tabs } from "../ui/tabs.js";
import { Bar } from "./room/bar.js";
import { Character } from "./room/character.js";
import { Colours } from "./room/colours.js";
import { Go } from "./room/go.js";
import { Seats } from "./room/seats.js";
import { Setup } from "./room/setup.js";
import { Chat } from "./shell/chat.js";

export function Room() {
  const wide = useLayout() === "wide";
  const room = useStore((state) => state.room);
  const lastSaid = useStore((state) => state.chat.findLast(({ line }) => line.kind === "said")?.id);
  if (!room) return null;
  const character = html`<${Character} /><${Colours} room=${room} />`;
  const setup = html`<${Setup} room=${room} />`;
  const chat = html`<${Chat} placeholder=${t("chat.placeholder")} />`;
  const pages = [
    { title: t("room.character"), content: character },
    { title: t("room.setup"), content: setup },
    { title: t("chat.title"), content: chat, edition: lastSaid },
  ];
  return html`
    <main class="scene room">
      <${Bar} room=${room} />
      <${Seats} room=${room} />
      ${
        wide
          ? html`
          <div class="room-chat panel">${chat}</div>
          <div class="room-setup panel">${setup}</div>
          <div class="room-side panel">${character}</div>`
          : html`<${Tabs} class="room-side" label=${t("room.pages")} pages=${pages} />`
      }
      <${Go} />
    </main>
  `;
}
