import { askToLeave, closeOverMatch, leaveRoom, skipToResult } from "../../app/index.ts";
import { canSkip, visit } from "../../store/index.ts";
import { t } from "../../strings/index.ts";
import { Button, Dialog, Fitted } from "../../ui/index.ts";
import { headline, Scores } from "../result/index.tsx";
import { CornerButtons, LastResultButton } from "../shell/buttons.tsx";
import { Chat } from "../shell/chat.tsx";

function Menu() {
  return (
    <Dialog title={t(visit.practice ? "match.paused" : "match.menu")} onClose={closeOverMatch}>
      <div class="match-menu-keys">
        <LastResultButton />
        <CornerButtons />
      </div>
      <div class="dialog-buttons">
        <Button class="red" icon="door" label={t("room.leave")} onClick={askToLeave} />
        {canSkip() && <Button icon="skip" label={t("match.skip")} onClick={skipToResult} />}
        <Button
          class="gold"
          icon="play"
          label={t("leave.stay")}
          autofocus
          data-main
          onClick={closeOverMatch}
        />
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
        <p class="dialog-text">{t("leave.text")}</p>
        <div class="dialog-buttons">
          <Button class="red" icon="door" label={t("leave.confirm")} onClick={leaveRoom} />
          <Button class="gold" icon="play" label={t("leave.stay")} autofocus onClick={closeOverMatch} />
        </div>
      </Dialog>
    );
  }
  if (!shown || !last) return null;
  return (
    <Dialog class="last-result" title={t("result.last")} onClose={closeOverMatch}>
      <h3 class="result-headline outlined">
        <Fitted text={headline(last)} />
      </h3>
      <Scores result={last} />
    </Dialog>
  );
}
