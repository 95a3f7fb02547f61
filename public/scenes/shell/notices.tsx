// What the page says about trouble: a passing notice, a banner while it lasts, or a dialog that wants an answer.

import { dismissInterruption, joinAsNewPlayer, leaveRoom, retryLoading, retryNow } from "../../app/index.ts";
import { useStore } from "../../store/index.ts";
import { t } from "../../strings/index.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import type { Worded } from "../index.tsx";

export function Notices(_: Worded) {
  const notice = useStore((state) => state.notice);
  const link = useStore((state) => state.link);
  const loadFailed = useStore((state) => state.assets === "failed");
  const outside = useStore((state) => !state.room);
  const joining = outside && link.status === "connecting";
  const retry = (action: () => unknown) => (
    <Button class="small gold" label={t("retry")} onClick={() => action()} />
  );
  return (
    <div class="notices" role="status">
      {loadFailed && (
        <p class="notice">
          {t("notice.load-failed")}
          {retry(retryLoading)}
        </p>
      )}
      {joining && (
        <p class="notice patient">
          <span class="spinner" />
          {t("notice.connecting")}
        </p>
      )}
      {link.status === "retrying" && (
        <p class="notice">
          <span class="spinner" />
          <span>
            {t("notice.reconnecting")} {link.trouble && t(`error.${link.trouble}`)}
          </span>
          {retry(retryNow)}
          {outside && <Button class="small" label={t("cancel")} onClick={() => leaveRoom()} />}
        </p>
      )}
      {notice && (
        <p class="notice" key={notice.id} data-code={notice.code}>
          {notice.code === "copied" ? t("notice.copied") : t(`error.${notice.code}`)}
        </p>
      )}
    </div>
  );
}

export function Interruption(_: Worded) {
  const interruption = useStore((state) => state.interruption);
  if (!interruption) return null;
  const { code } = interruption;
  return (
    <Dialog title={t("interruption.title")} onClose={dismissInterruption}>
      <p class="dialog-text" role="alert" data-code={code}>
        {t(`error.${code}`)}
      </p>
      <div class="dialog-buttons">
        {code === "replaced" && (
          <Button class="gold" label={t("interruption.rejoin")} onClick={() => joinAsNewPlayer()} />
        )}

        <Button label={t("ok")} onClick={() => dismissInterruption()} />
      </div>
    </Dialog>
  );
}
