import { addProgress, openLessons } from "../../app/index.ts";
import { lobby, user } from "../../store/index.ts";
import { t } from "../../strings/index.ts";
import { Button, CrossButton, FacePicture } from "../../ui/index.ts";

/** The operator's notice; or the tutorial, offered until it is taken or declined, or a match is won. It covers nothing, and an invite never comes this way. */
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
  if (user.progress.tutorial !== "new") return null;
  return (
    <aside class="lobby-offer notice">
      <FacePicture character="baobao" colour={1} />
      <span class="grow">{t("lobby.offer")}</span>
      <Button class="green" label={t("lobby.accept")} onClick={openLessons} />
      <CrossButton
        class="dark"
        label={t("lobby.decline")}
        onClick={() => addProgress({ tutorial: "offered" })}
      />
    </aside>
  );
}
