import { canShare, copyText, shareText } from "../../app/index.ts";
import { page } from "../../store/index.ts";
import { t } from "../../strings/index.ts";
import { Button, Dialog, type DialogProps, QrCode, useAbortable } from "../../ui/index.ts";

type Props = DialogProps & { title: string; name: string; url: string; text: string; hint: string };

/** Opening it copies the link, as a room's does. `text` goes with it into a chat. */
export function LinkDialog({ title, name, url, text, hint, onClose }: Props) {
  const isCopied = page.notice?.code === "copied";
  const share = () => shareText({ title: name, text, url }, url);
  useAbortable(() => copyText(url), []);
  return (
    <Dialog class="invite" title={title} onClose={onClose}>
      <QrCode text={url} label={t("room.qr")} />
      <div class="invite-ways">
        <p class="invite-link hint" translate={false}>
          {url}
        </p>
        {canShare() && <Button class="green" icon="send" label={t("room.share")} onClick={share} />}
        <Button
          class="gold"
          icon={isCopied ? "check" : "link"}
          label={t("room.copy")}
          onClick={() => copyText(url)}
        />
        <p class="hint" role="status">
          {isCopied && (
            <span>
              {t("notice.copied")}
              <br />
            </span>
          )}
          {hint}
        </p>
      </div>
    </Dialog>
  );
}
