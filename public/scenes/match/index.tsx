import { hasCamera, skipCutaway } from "../../app/index.ts";
import { BOARD_ASPECT, CLOSE_BOARD_WIDTH } from "../../board/index.ts";
import type { Challenge } from "../../gen/types.js";
import { hasBody, isWatching, myPlayer, page, visit } from "../../store/index.ts";
import { t } from "../../strings/index.ts";
import { currentLayout, Icon } from "../../ui/index.ts";
import { Briefing, ControllerPad, GuestBench } from "../late.tsx";
import { Chat, ChatLog } from "../shell/chat.tsx";
import { KeyGuide } from "../shell/keys.tsx";
import { Legend } from "../shell/legend.tsx";
import { TouchButtons, TouchStick, touchLayout } from "../touch/index.tsx";
import { Announcement, Spectating } from "./announcements.tsx";
import { MatchBoard } from "./board.tsx";
import { Clock } from "./clock.tsx";
import { Commentary, SpokenFeed, Tip } from "./commentary.tsx";
import { ConnectionAdvice } from "./connection.tsx";
import { MatchDialogs } from "./dialogs.tsx";
import { MenuButtons } from "./menu.tsx";
import { Players } from "./players.tsx";
import { OnRim, Tally } from "./tally.tsx";

function ChallengeTally({ challenge: { quest, target } }: { challenge: Challenge }) {
  const { score, met } = visit.questProgress;
  return (
    <OnRim>
      <p class="tally">
        <Icon name={met ? "check" : "star"} />
        <bdi>{t(`quest.${quest}`, { target })}</bdi>
        {`· ${score}`}
      </p>
    </OnRim>
  );
}

export function Match() {
  const { match, challenge } = visit;
  if (!match) return null;
  const { hud, mode, roster } = match;
  const touch = page.device === "touch";
  const hasTouchControls = touch && hasBody();
  const cramped = currentLayout() !== "wide" || hasTouchControls;
  return (
    <main class="scene match" style={{ "--aspect": BOARD_ASPECT, "--close": `${CLOSE_BOARD_WIDTH}px` }}>
      <h1 class="unseen">{t("match.title")}</h1>
      <div
        class={`match-grid board-grid ${hasTouchControls ? "with-touch" : ""} ${hasCamera() ? "with-camera" : ""}`}
        {...touchLayout()}
      >
        <div class="match-stage" tabindex={-1} data-main>
          <MatchBoard match={match} />
          {challenge ? (
            <ChallengeTally challenge={challenge} />
          ) : (
            <Tally hud={hud} mode={mode} roster={roster} />
          )}
          {cramped && <SpokenFeed match={match} />}
          {match.slowMotion ? (
            <div class="slow-motion cover" onPointerDown={skipCutaway} />
          ) : (
            <Tip match={match} cramped={cramped} />
          )}
          {hud.goal && (
            <Briefing
              hud={hud}
              map={match.map}
              stageText={match.stageText}
              roster={roster}
              givesWay={cramped && match.tip !== null}
            />
          )}
          <Announcement hud={hud} />
        </div>
        <div class="match-panel column panel">
          <div class="match-bar row">
            <Clock match={match} />
            <MenuButtons cramped={cramped} />
          </div>
          <Players match={match} />
          {!cramped && visit.sofa.length === 0 && <Legend />}
          {cramped && <ConnectionAdvice match={match} />}
          <div class="match-talk column">
            <Spectating match={match}>{!cramped && <KeyGuide brief />}</Spectating>
            {visit.sofa
              .filter(({ member }) => isWatching(match, member))
              .map((guest) => (
                <GuestBench key={guest.source} match={match} guest={guest} />
              ))}
            {touch && cramped ? (
              <ChatLog />
            ) : (
              <Chat placeholder={t(touch ? "chat.title" : "chat.press-enter")}>
                {!cramped && <Commentary match={match} />}
              </Chat>
            )}
          </div>
          {hasTouchControls && (
            <div class="buttons-area">
              <TouchButtons player={myPlayer()} />
            </div>
          )}
        </div>
        {hasTouchControls && (
          <div class="stick-area">
            <TouchStick />
          </div>
        )}
      </div>
      {match.isController && <ControllerPad match={match} />}
      <MatchDialogs />
    </main>
  );
}
