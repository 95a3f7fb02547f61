import { closeLesson, showLessonMenu } from "../../app/index.ts";
import { Button, Dialog } from "../../ui/index.ts";
import { CornerButtons } from "../shell/buttons.tsx";
import { leaveText, t } from "./strings.ts";

const close = () => showLessonMenu(false);

/** A lesson's buttons, for a gamepad or a keyboard whose directions are busy on the board. */
export function Pause({ onStart }: { onStart: (shown: boolean) => void }) {
  const start = (shown: boolean) => () => {
    close();
    onStart(shown);
  };
  return (
    <Dialog title={t("match.paused")} onClose={close}>
      <div class="match-menu-keys">
        <CornerButtons />
      </div>
      <div class="dialog-buttons">
        <Button class="purple" icon="eye" label={t("lesson.show")} onClick={start(true)} />
        <Button icon="undo" label={t("lesson.retry")} onClick={start(false)} />
      </div>
      <div class="dialog-buttons">
        <Button class="red" icon="back" label={leaveText()} onClick={closeLesson} />
        <Button class="gold" icon="play" label={t("leave.stay")} autofocus data-main onClick={close} />
      </div>
    </Dialog>
  );
}
