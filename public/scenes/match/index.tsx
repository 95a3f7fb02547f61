import { BOARD_ASPECT } from "../../board/index.ts";
import { useStore } from "../../store/index.ts";
import { entrantName, mapName, t } from "../../strings/index.ts";
import { useLayout } from "../../ui/layout.ts";
import { Chat } from "../shell/chat.tsx";
import { KeyGuide } from "../shell/keys.tsx";
import { Legend } from "../shell/legend.tsx";
import { LastResultButton } from "../shell/look-back.tsx";
import { LeaveButton, Tools } from "../shell/tools.tsx";
import { Announcement, Spectating } from "./announcements.tsx";
import { MatchBoard } from "./board.tsx";
import { Clock } from "./clock.tsx";
import { MatchDialogs } from "./dialogs.tsx";
import { Players } from "./players.tsx";
import { TouchButtons } from "./touch-buttons.tsx";
import { TouchStick } from "./touch-stick.tsx";

export function Match() {
  const wide = useLayout() === "wide";
  const match = useStore((state) => state.match);
  const touch = useStore((state) => state.device === "touch");
  const out = useStore(({ hud }) =>
    hud?.players.some(({ seat, state }) => seat === match?.seat && state === "dead"),
  );
  if (!match) return null;
  const thumbs = touch && match.seat !== null && !out;
  return (
    <main class="scene match" style={{ "--aspect": BOARD_ASPECT }}>
      <h1 class="unseen">{t("match.title")}</h1>
      <div class={`match-grid ${thumbs ? "with-thumbs" : ""}`}>
        <div class="match-stage">
          <MatchBoard label={entrantName} description={t("match.board", { map: mapName(match.map) })} />
          <Announcement />
        </div>
        <div class="match-panel panel">
          <div class="match-bar">
            <Clock />
            <div class="match-menu">
              {!thumbs && <LastResultButton />}
              <Tools help={wide && !thumbs} />
              <LeaveButton round />
            </div>
          </div>
          <Players match={match} />
          {wide && !thumbs && <Legend />}
          <div class="match-talk">
            <Spectating>{wide && !thumbs && <KeyGuide brief />}</Spectating>
            <Chat placeholder={t(touch ? "chat.title" : "chat.press-enter")} />
          </div>
          {thumbs && (
            <div class="match-buttons">
              <TouchButtons bubbleLabel={t("touch.bubble")} itemLabel={t("touch.item")} />
            </div>
          )}
        </div>
        {thumbs && (
          <div class="match-stick">
            <TouchStick label={t("touch.stick")} />
          </div>
        )}
      </div>
      <MatchDialogs />
    </main>
  );
}
