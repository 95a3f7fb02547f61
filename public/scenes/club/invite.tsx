import { canShare, copyText, shareText } from "../../app/index.ts";
import type { ClubBadge } from "../../gen/types.js";
import { clubLink, page } from "../../store/index.ts";
import { t as common } from "../../strings/index.ts";
import { Button, Dialog, type DialogProps, QrCode, useAbortable } from "../../ui/index.ts";
import { t } from "./strings.ts";

type Props = DialogProps & { title: string; name: string; url: string; text: string; hint: string };

/** Opening it copies the link, as a room's does. `text` goes with it into a chat. */
export function LinkDialog({ title, name, url, text, hint, onClose }: Props) {
  const isCopied = page.notice?.code === "copied";
  const share = () => shareText({ title: name, text, url }, url);
  useAbortable(() => copyText(url), []);
  return (
    <Dialog class="invite" title={title} onClose={onClose}>
      <QrCode text={url} label={common("room.qr")} />
      <div class="invite-ways">
        <p class="invite-link hint" translate={false}>
          {url}
        </p>
        {canShare() && <Button class="green" icon="send" label={common("room.share")} onClick={share} />}
        <Button
          class="gold"
          icon={isCopied ? "check" : "link"}
          label={common("room.copy")}
          onClick={() => copyText(url)}
        />
        <p class="hint" role="status">
          {isCopied && `${common("notice.copied")} `}
          {hint}
        </p>
      </div>
    </Dialog>
  );
}

export const Invite = ({ badge: { code, name }, onClose }: DialogProps & { badge: ClubBadge }) => (
  <LinkDialog
    title={t("invite.title")}
    name={name}
    url={clubLink(code)}
    text={t("invite.text", { name })}
    hint={t("invite.hint")}
    onClose={onClose}
  />
);
