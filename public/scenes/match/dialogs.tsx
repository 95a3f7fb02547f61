import { askToLeave, closeOverMatch, leaveRoom, practiseTogether, skipToResult } from "../../app/index.ts";
import { canSkip, isSofaOffered, visit } from "../../store/index.ts";
import { t } from "../../strings/index.ts";
import { Button, Dialog } from "../../ui/index.ts";
import { ControllerSwitch, HeatControls } from "../late.tsx";
import { Summary } from "../result/summary.tsx";
import { CornerButtons, LastResultButton } from "../shell/buttons.tsx";
import { Chat } from "../shell/chat.tsx";

const stayLabel = () =>
  t(visit.match?.seat === null && visit.sofa.length === 0 ? "leave.watch-on" : "leave.stay");

function whatLeavingCosts() {
  const { match, challenge, sofa } = visit;
  if (visit.room?.cup) return t("leave.heat");
  if (match?.ifLeft)
    return t(match.ifLeft === "win" ? "leave.met" : challenge ? "leave.missed" : "leave.loss");
  return t(match?.seat === null && sofa.length === 0 ? "leave.watching" : "leave.text");
}

function Menu() {
  return (
    <Dialog title={t(visit.practice ? "match.paused" : "match.menu")} onClose={closeOverMatch}>
      <div class="match-menu-keys">
        <LastResultButton />
        {visit.featured && <ControllerSwitch />}
        {visit.room?.cup && <HeatControls />}
        {visit.practice &&
          !visit.challenge &&
          !visit.playtest &&
          visit.sofa.length === 0 &&
          isSofaOffered() && (
            <Button class="dark" icon="sofa" label={t("sofa.title")} onClick={practiseTogether} />
          )}
        <CornerButtons />
      </div>
      <div class="dialog-buttons">
        <Button class="red" icon="door" label={t("room.leave")} onClick={askToLeave} />
        {canSkip() && <Button icon="skip" label={t("match.skip")} onClick={skipToResult} />}
        <Button class="gold" icon="play" label={stayLabel()} autofocus data-main onClick={closeOverMatch} />
      </div>
    </Dialog>
  );
}

/** What can stand over a running match: its menu, the chat, the question before leaving, and the result before it. */
export function MatchDialogs() {
  const shown = visit.match?.dialog;
  const last = visit.lastResult;
  if (shown === "menu") return <Menu />;
  if (shown === "chat") {
    return (
      <Dialog key={shown} class="match-chat" title={t("chat.title")} onClose={closeOverMatch}>
        <Chat placeholder={t("chat.placeholder")} />
      </Dialog>
    );
  }
  if (shown === "leave") {
    return (
      <Dialog key={shown} title={t("leave.title")} onClose={closeOverMatch}>
        <p class="dialog-text">{whatLeavingCosts()}</p>
        <div class="dialog-buttons">
          <Button class="red" icon="door" label={t("leave.confirm")} onClick={leaveRoom} />
          <Button class="gold" icon="play" label={stayLabel()} autofocus onClick={closeOverMatch} />
        </div>
      </Dialog>
    );
  }
  if (!shown || !last) return null;
  return (
    <Dialog class="last-result" title={t("result.last")} onClose={closeOverMatch}>
      <Summary result={last} />
    </Dialog>
  );
}
