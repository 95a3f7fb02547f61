import type { ComponentChildren } from "preact";
import { t } from "../../strings/index.ts";
import { Button, Dialog } from "../../ui/index.ts";

export function Refused({
  title,
  refusal,
  onClose,
  children,
}: {
  title: string;
  refusal: string | null;
  onClose: () => void;
  /** Buttons that offer another way. */
  children?: ComponentChildren;
}) {
  if (refusal === null) return null;
  return (
    <Dialog title={title} onClose={onClose}>
      <p class="dialog-text" role="alert">
        {refusal}
      </p>
      <div class="dialog-buttons">
        {children}
        <Button class="gold" label={t("ok")} onClick={onClose} />
      </div>
    </Dialog>
  );
}
