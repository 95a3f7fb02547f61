import { openReplay, reopenResult } from "../../app/index.ts";
import { page, visit } from "../../store/index.ts";
import { t } from "../../strings/index.ts";
import { Button } from "../../ui/button.tsx";

export function LastResultButton() {
  if (!visit.lastResult || visit.lastResult.number === visit.match?.number) return null;
  return <Button round class="purple" icon="trophy" label={t("result.last")} onClick={reopenResult} />;
}

/** Back to the replay that the last match cut short. */
export function ResumeReplayButton() {
  if (!page.replayPaused) return null;
  return <Button round class="green" icon="film" label={t("result.resume")} onClick={() => openReplay()} />;
}
