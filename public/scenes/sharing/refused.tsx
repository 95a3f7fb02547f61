import { t } from "../../strings/index.ts";
import { Alert, type AlertProps, Button } from "../../ui/index.ts";

/** Its children are buttons that offer another way. */
export function Refused({ refusal, children, ...alert }: AlertProps & { refusal: string | null }) {
  if (refusal === null) return null;
  return (
    <Alert text={refusal} {...alert}>
      {children}
      <Button class="gold" label={t("ok")} onClick={alert.onClose} />
    </Alert>
  );
}
