import { addProgress, openLessons } from "../../app/index.ts";
import { account, lobby, user } from "../../store/index.ts";
import { t } from "../../strings/index.ts";
import { Button, CrossButton, FacePicture } from "../../ui/index.ts";
import { Reminders } from "../storage/index.tsx";

/** The operator's notice; or the tutorial, offered until it is taken or declined, or a match is won; or a reminder. It covers nothing, and an invite never comes this way. */
export function Offer() {
  const text = lobby.notice;
  if (text) {
    return (
      <aside class="lobby-offer notice">
        <FacePicture character="pirate" colour={2} />
        <bdi class="grow">{t("chat.notice", { text })}</bdi>
      </aside>
    );
  }
  if (user.progress.tutorial !== "new" || account.movedTo) return <Reminders place="lobby" />;
  return (
    <aside class="lobby-offer notice">
      <FacePicture character="baobao" colour={1} />
      <span class="grow">{t("lobby.offer")}</span>
      <Button label={t("lobby.accept")} onClick={openLessons} />
      <CrossButton
        class="dark"
        label={t("lobby.decline")}
        onClick={() => addProgress({ tutorial: "offered" })}
      />
    </aside>
  );
}
