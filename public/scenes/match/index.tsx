import { BOARD_ASPECT } from "../../board/index.ts";
import { hasBody, myPlayer, useStore } from "../../store/index.ts";
import type { State } from "../../store/state.ts";
import { entrantName, mapName, t } from "../../strings/index.ts";
import { Icon } from "../../ui/icon.tsx";
import { useLayout } from "../../ui/layout.ts";
import { Chat, ChatLog } from "../shell/chat.tsx";
import { KeyGuide } from "../shell/keys.tsx";
import { Legend } from "../shell/legend.tsx";
import { TouchButtons, TouchStick, useTouchLayout } from "../touch/index.tsx";
import { Announcement, Spectating } from "./announcements.tsx";
import { MatchBoard } from "./board.tsx";
import { Clock } from "./clock.tsx";
import { Feed, Tip } from "./commentary.tsx";
import { MatchDialogs } from "./dialogs.tsx";
import { MenuButtons } from "./menu.tsx";
import { Players } from "./players.tsx";
import { Tally } from "./tally.tsx";

const MyButtons = () => <TouchButtons player={useStore(myPlayer)} />;

function LiveTally({ match }: { match: State["match"] & {} }) {
  const hud = useStore((state) => state.hud);
  const daily = useStore((state) => state.daily);
  if (!daily) return <Tally hud={hud} mode={match.mode} roster={match.roster} />;
  const { quest, target } = daily.challenge;
  return (
    <p class="tally">
      <Icon name={daily.progress >= target ? "check" : "star"} />
      <bdi>{t(`quest.${quest}`, { target })}</bdi>
      {`· ${daily.progress}`}
    </p>
  );
}

export function Match() {
  const wide = useLayout() === "wide";
  const match = useStore((state) => state.match);
  const touch = useStore((state) => state.device === "touch");
  const playing = useStore(hasBody);
  const low = useStore((state) => state.hud?.low ?? false);
  const placing = useTouchLayout();
  if (!match) return null;
  const hasTouchControls = touch && playing;
  const cramped = !wide || hasTouchControls;
  return (
    <main class="scene match" style={{ "--aspect": BOARD_ASPECT }}>
      <h1 class="unseen">{t("match.title")}</h1>
      <div class={`match-grid ${hasTouchControls ? "with-touch" : ""}`} {...placing}>
        <div class="match-stage" tabindex={-1} data-main data-low={String(low)}>
          <MatchBoard label={entrantName} description={t("match.board", { map: mapName(match.map) })} />
          <LiveTally match={match} />
          <Feed match={match} />
          <Tip match={match} />
          <Announcement />
        </div>
        <div class="match-panel panel">
          <div class="match-bar">
            <Clock />
            <MenuButtons cramped={cramped} />
          </div>
          <Players match={match} />
          {!cramped && <Legend brief />}
          <div class="match-talk">
            <Spectating>{!cramped && <KeyGuide brief />}</Spectating>
            {touch && cramped ? (
              <ChatLog />
            ) : (
              <Chat placeholder={t(touch ? "chat.title" : "chat.press-enter")} />
            )}
          </div>
          {hasTouchControls && (
            <div class="match-buttons">
              <MyButtons />
            </div>
          )}
        </div>
        {hasTouchControls && (
          <div class="match-stick">
            <TouchStick />
          </div>
        )}
      </div>
      <MatchDialogs />
    </main>
  );
}
