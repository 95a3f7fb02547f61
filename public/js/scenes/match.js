import { html } from "../../gen/vendor/ui.js";
import { BOARD_ASPECT } from "../board/index.js";
import { TouchButtons, TouchStick } from "../input/index.js";
import { MatchBoard } from "../play/index.js";
import { useStore } from "../state/index.js";
import { entrantName, mapName, t } from "../strings/index.js";
import { useLayout } from "../ui/layout.js";
import { Announcement, Spectating } from "./match/announcements.js";
import { Clock } from "./match/clock.js";
import { Players } from "./match/players.js";
import { Chat } from "./shell/chat.js";
import { KeyGuide } from "./shell/keys.js";
import { Legend } from "./shell/legend.js";
import { LeaveButton, Tools } from "./shell/tools.js";

export function Match() {
  const wide = useLayout() === "wide";
  const match = useStore((state) => state.match);
  const touch = useStore((state) => state.device === "touch");
  const out = useStore(({ hud }) =>
    hud?.players.some(({ seat, state }) => seat === match?.seat && state === "dead"),
  );
  if (!match) return null;
  const thumbs = touch && match.seat !== null && !out;
  return html`
    <main class="scene match" style=${{ "--aspect": BOARD_ASPECT }}>
      <h1 class="unseen">${t("match.title")}</h1>
      <div class="match-grid ${thumbs ? "with-thumbs" : ""}">
        <div class="match-stage">
          <${MatchBoard} label=${entrantName} description=${t("match.board", { map: mapName(match.map) })} />
          <${Announcement} />
        </div>
        <div class="match-panel panel">
          <div class="match-bar">
            <${Clock} />
            <div class="match-menu"><${Tools} help=${wide && !thumbs} /><${LeaveButton} round /></div>
          </div>
          <${Players} match=${match} />
          ${wide && !thumbs && html`<${Legend} />`}
          <div class="match-talk">
            <${Spectating}>${wide && !thumbs && html`<${KeyGuide} brief />`}<//>
            <${Chat} placeholder=${t(touch ? "chat.title" : "chat.press-enter")} />
          </div>
          ${
            thumbs &&
            html`
            <div class="match-buttons"><${TouchButtons} bubbleLabel=${t("touch.bubble")} itemLabel=${t("touch.item")} /></div>
          `
          }
        </div>
        ${thumbs && html`<div class="match-stick"><${TouchStick} label=${t("touch.stick")} /></div>`}
      </div>
    </main>
  `;
}
