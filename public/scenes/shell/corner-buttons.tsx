import { askToLeave, toggleMute } from "../../app/index.ts";
import { user } from "../../store/index.ts";
import { t } from "../../strings/index.ts";
import { Button } from "../../ui/button.tsx";
import { DialogButton } from "../../ui/dialog-button.tsx";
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
      onClick={() => toggleMute()}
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
  return (
    <Button round={round} class="red" icon="door" label={t("room.leave")} onClick={() => askToLeave()} />
  );
}
