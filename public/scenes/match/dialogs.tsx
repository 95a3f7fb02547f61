import { closeOverMatch, leaveRoom } from "../../app/index.ts";
import { useStore } from "../../store/index.ts";
import { t } from "../../strings/index.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Fitted } from "../../ui/text.tsx";
import { headline, Scores } from "../result/index.tsx";

/** What can stand over a running match: the question before leaving it, and the result of the one before. */
export function MatchDialogs() {
  const shown = useStore((state) => state.overMatch);
  const last = useStore((state) => state.lastResult);
  if (shown === "leave") {
    return (
      <Dialog title={t("leave.title")} onClose={closeOverMatch}>
        <p class="dialog-text">{t("leave.text")}</p>
        <div class="dialog-buttons">
          <Button class="red" icon="door" label={t("leave.confirm")} onClick={() => leaveRoom()} />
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
