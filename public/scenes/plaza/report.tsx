// Telling the operator what is wrong with a map.

import { useState } from "preact/hooks";
import { askPlaza } from "../../app/plaza/ask.ts";
import type { ReportReason } from "../../gen/types.js";
import { textLimits } from "../../gen/wasm/bubble_page.js";
import { troubleText } from "../../strings/index.ts";
import { Button, Choice, Dialog, type DialogProps, Field, submitText } from "../../ui/index.ts";
import { t } from "./strings.ts";

const REASONS: ReportReason[] = ["offensive", "stolen", "broken", "other"];

type Props = { id: string };

/** A failure leaves the form as it was, to be sent again. */
function ReportDialog({ id, onClose }: Props & DialogProps) {
  const [reason, setReason] = useState<ReportReason>();
  const [state, setState] = useState<"open" | "sending" | "sent">("open");
  const [failure, setFailure] = useState("");
  const limit: number = JSON.parse(textLimits()).chat;
  const send = async (note: string) => {
    if (!reason) return setFailure(t("plaza.report-why"));
    if (state !== "open") return;
    setState("sending");
    const { trouble } = await askPlaza({ type: "report", id, reason, note: note.trim() || undefined });
    setFailure(trouble ? (trouble === "not-found" ? t("plaza.gone") : troubleText(trouble)) : "");
    setState(trouble ? "open" : "sent");
  };
  const choose = (chosen?: ReportReason) => {
    setReason(chosen);
    setFailure("");
  };
  return (
    <Dialog class="map-report" title={t("plaza.report-title")} onClose={onClose}>
      {state === "sent" ? (
        <>
          <p class="dialog-text" role="status">
            {t("plaza.reported")}
          </p>
          <div class="dialog-buttons">
            <Button class="gold" label={t("ok")} data-main onClick={onClose} />
          </div>
        </>
      ) : (
        <form class="column" onSubmit={submitText(send)}>
          <Choice<ReportReason | undefined>
            label={t("plaza.reason")}
            options={REASONS}
            show={(one) => one && t(`plaza.reason-${one}`)}
            value={reason}
            onChoose={choose}
          />
          <Field label={t("plaza.report-note")} placeholder={t("plaza.report-note")} maxlength={limit} />
          <p class="hint">{t("plaza.report-hint")}</p>
          {failure && (
            <p class="check failed" role="alert">
              {failure}
            </p>
          )}
          <div class="dialog-buttons">
            <Button
              type="submit"
              class="red"
              icon="flag"
              label={t("plaza.report-send")}
              aria-busy={state === "sending"}
            />
          </div>
        </form>
      )}
    </Dialog>
  );
}

export function ReportButton({ id }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        class="dark"
        icon="flag"
        label={t("plaza.report")}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      />
      {isOpen && <ReportDialog id={id} onClose={() => setOpen(false)} />}
    </>
  );
}
