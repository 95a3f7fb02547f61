// Getting friends in: the link, its QR code, and letting back whoever was removed.

import { useEffect } from "preact/hooks";
import { canShare, copyInvite, readmitMember, shareText } from "../../app/index.ts";
import { inviteLink, isOwner, page, visit } from "../../store/index.ts";
import { t } from "../../strings/index.ts";
import { Button, Dialog, Fitted, Heading, QrCode } from "../../ui/index.ts";
import { ScreenButton } from "../shell/screen-button.tsx";

function Removed() {
  const removed = isOwner() ? visit.room?.removed : undefined;
  if (!removed?.length) return null;
  return (
    <ul class="invite-removed well" aria-label={t("room.removed")}>
      {removed.map(({ id, name }) => (
        <li class="row" key={id}>
          <span class="tag red">{t("room.removed")}</span>
          <p class="grow">
            <Fitted text={name} />
          </p>
          <Button class="small green" label={t("room.readmit")} onClick={() => readmitMember(id)} />
        </li>
      ))}
    </ul>
  );
}

/** Opening it copies the link, so that one press is enough for a chat app. */
export function Invite({ onClose }: { onClose: () => void }) {
  const link = inviteLink() ?? "";
  const code = visit.room?.code ?? "";
  const copied = page.notice?.code === "copied";
  const club = visit.room?.club;
  const text = club ? t("room.share-club", { name: club.name }) : t("room.share-text", { code });
  const invitation = { title: t("game.name"), text, url: link };
  useEffect(() => void copyInvite(), []);
  return (
    <Dialog class="invite" title={t("room.invite-title")} onClose={onClose}>
      <QrCode text={link} label={t("room.qr")} />
      <div class="invite-ways">
        {club ? (
          <p class="invite-club">
            <Fitted text={club.name} />
          </p>
        ) : (
          <Heading as="p" class="invite-code" text={code} translate={false} />
        )}
        <p class="invite-link hint" translate={false}>
          {link}
        </p>
        {canShare() && (
          <Button
            class="green"
            icon="send"
            label={t("room.share")}
            onClick={() => shareText(invitation, link)}
          />
        )}
        <Button class="gold" icon={copied ? "check" : "link"} label={t("room.copy")} onClick={copyInvite} />
        <ScreenButton link={link} />
        <p class="hint" role="status">
          {t(copied ? "notice.copied" : "room.scan")}
        </p>
      </div>
      <Removed />
    </Dialog>
  );
}
