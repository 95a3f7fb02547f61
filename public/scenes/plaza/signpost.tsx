// What stands in the square when there is no map to show.

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Art } from "../../art/picture.tsx";
import { downloads, type Trouble } from "../../store/index.ts";
import { troubleText } from "../../strings/index.ts";
import { RetryButton } from "../../ui/index.ts";
import { t } from "./strings.ts";

type Props = { text: string; role?: "status" | "alert"; children?: ComponentChildren };

/** Its children are buttons that offer a way on. */
export const Signpost = ({ text, role = "status", children }: Props) => (
  <div class="signpost frame">
    <Art art="plaza/cart" />
    <div class="column panel">
      <p class="dialog-text" role={role}>
        {text}
      </p>
      {children && <div class="dialog-buttons">{children}</div>}
    </div>
  </div>
);

export const Waiting = () => (
  <p class="plaza-waiting notice patient" role="status">
    <span class="spinner" />
    {t("notice.loading")}
  </p>
);

export const Failure = ({ trouble }: { trouble: Trouble }) => (
  <Signpost role="alert" text={trouble === "offline" ? t("plaza.offline") : troubleText(trouble)}>
    <RetryButton />
  </Signpost>
);

/** After trouble, `retry` is called at a press of Retry, or when the network comes back. */
export const useRetry = (trouble: Trouble | null, retry: () => unknown) =>
  useEffect(() => void (trouble && retry()), [downloads.round]);
