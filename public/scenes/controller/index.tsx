// A phone as only a controller: the offer, and the pad that takes the board's place.

import { useState } from "preact/hooks";
import { chooseController, controllerMode, isControllerOffered } from "../../app/controller-mode.ts";
import { closeOverMatch, openOverMatch } from "../../app/index.ts";
import { currentScene, hasBody, type MatchState, myPlayer, visit } from "../../store/index.ts";
import { Button, Face, Icon, Lettering, shades, useAbortable } from "../../ui/index.ts";
import { whyHeld } from "../match/announcements.tsx";
import { Clock } from "../match/clock.tsx";
import { PlayerList } from "../match/players.tsx";
import { TouchControls, touchLayout } from "../touch/index.tsx";
import { t } from "./strings.ts";

const CONFIRMED_MS = 3500;

/** A notice, wherever the player is not busy. Once it has been answered, the choice is in the match's menu. */
export function ControllerOffer() {
  const [isConfirming, setConfirming] = useState(false);
  useAbortable(
    (signal) => {
      const timer = isConfirming ? setTimeout(() => setConfirming(false), CONFIRMED_MS) : 0;
      signal.addEventListener("abort", () => clearTimeout(timer));
    },
    [isConfirming],
  );
  const isInAMatch = currentScene() === "match";
  if (isConfirming && !isInAMatch) return <p class="notice">{t("controller.chosen")}</p>;
  if (controllerMode.isWanted !== null || !isControllerOffered()) return null;
  if (isInAMatch && !visit.match?.hud.countdown) return null;
  const accept = () => {
    chooseController(true);
    setConfirming(true);
  };
  return (
    <p class="notice controller-offer">
      <span>{t("controller.offer")}</span>
      <Button class="small gold" label={t("controller.choose")} onClick={accept} />
      <Button class="small" label={t("controller.decline")} onClick={() => chooseController(false)} />
    </p>
  );
}

/** For the match's menu. */
export function ControllerSwitch() {
  const isOn = visit.match?.isController === true;
  if (!isOn && !isControllerOffered()) return null;
  const change = () => {
    chooseController(!isOn);
    closeOverMatch();
  };
  const label = t(isOn ? "controller.board" : "controller.choose");
  return <Button class="purple" icon={isOn ? "map" : "screen"} label={label} onClick={change} />;
}

/** It is in the player's colour, and shows whom to look for. */
export function ControllerPad({ match }: { match: MatchState }) {
  const { roster, seat, hud, connections } = match;
  const me = roster.find((entrant) => entrant.seat === seat);
  if (!me) return null;
  const player = myPlayer();
  const count = hud.countdown === null ? null : hud.countdown > 0 ? String(hud.countdown) : t("match.go");
  return (
    <div class="pad cover" style={shades(me.colour)} data-state={player?.state} {...touchLayout()}>
      <div class="pad-bar row">
        <Clock match={match} />
        <Button
          icon="map"
          class="small"
          label={t("controller.board")}
          onClick={() => chooseController(false)}
        />
        <Button
          round
          icon="menu"
          label={t("match.menu")}
          aria-haspopup="dialog"
          onClick={() => openOverMatch("menu")}
        />
      </div>
      <div class="pad-card column">
        <Face seat={me.seat} colour={me.colour} character={me.character} />
        <p class="pad-look row" role="status">
          {count ? (
            <Lettering key={count} text={count} />
          ) : (
            <>
              {hud.waiting ? <span class="spinner" /> : <Icon name="screen" />}
              {hud.waiting ? whyHeld(visit.room) : t("controller.look")}
            </>
          )}
        </p>
        <PlayerList
          roster={[me]}
          seat={seat}
          players={hud.players}
          connections={connections}
          stalled={hud.stalled}
          emotes={visit.emotes}
          crowdCheers={visit.crowdCheers}
        />
      </div>
      {hasBody() && <TouchControls player={player} />}
    </div>
  );
}
