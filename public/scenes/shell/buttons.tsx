import { askToLeave, openReplay, reopenResult, toggleMute } from "../../app/index.ts";
import { page, user, visit } from "../../store/index.ts";
import { t } from "../../strings/index.ts";
import { Button, DialogButton } from "../../ui/index.ts";
import { Help } from "./help.tsx";
import { Settings } from "./settings.tsx";

export function MuteButton() {
  const { muted } = user.settings;
  return (
    <Button
      round
      class={muted ? "dark" : "green"}
      icon={muted ? "muted" : "note"}
      label={t("mute")}
      aria-pressed={muted}
      onClick={toggleMute}
    />
  );
}

/** The round buttons in every scene's corner. */
export function CornerButtons({ help = true }: { help?: boolean }) {
  return (
    <div class="corner-buttons">
      {help && <DialogButton round icon="help" label={t("help.title")} dialog={Help} />}
      <DialogButton round icon="gear" label={t("settings.title")} dialog={Settings} />
      <MuteButton />
    </div>
  );
}

export function LeaveButton({ round }: { round: boolean }) {
  return <Button round={round} class="red" icon="door" label={t("room.leave")} onClick={askToLeave} />;
}

export function LastResultButton() {
  if (!visit.lastResult || visit.lastResult.number === visit.match?.number) return null;
  return <Button round class="purple" icon="trophy" label={t("result.last")} onClick={reopenResult} />;
}

/** Back to the replay that the last match cut short. */
export function ResumeReplayButton() {
  if (!page.replayPaused) return null;
  return <Button round class="green" icon="film" label={t("result.resume")} onClick={() => openReplay()} />;
}
