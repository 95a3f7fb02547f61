import { openOverMatch } from "../../app/index.ts";
import { visit } from "../../store/index.ts";
import { t } from "../../strings/index.ts";
import { Button } from "../../ui/index.ts";
import { HeatControls } from "../late.tsx";
import { CornerButtons, LastResultButton, LeaveButton, MuteButton } from "../shell/buttons.tsx";

/** The round buttons beside the clock. If `cramped` there are three, and the rest are in the menu. */
export function MenuButtons({ cramped }: { cramped: boolean }) {
  const { practice } = visit;
  const opener = (dialog: "menu" | "chat") => ({
    round: true,
    "aria-haspopup": "dialog" as const,
    onClick: () => openOverMatch(dialog),
  });
  return (
    <div class="match-menu">
      {practice && <Button class="gold" icon="pause" label={t("match.pause")} {...opener("menu")} />}
      {cramped && practice && <MuteButton />}
      {cramped && !practice && (
        <>
          <Button class="green" icon="speech" label={t("chat.title")} {...opener("chat")} />
          <Button icon="menu" label={t("match.menu")} {...opener("menu")} />
        </>
      )}
      {!cramped && !practice && <LastResultButton />}
      {!cramped && visit.room?.cup && <HeatControls round />}
      {!cramped && <CornerButtons />}
      <LeaveButton round />
    </div>
  );
}
