// Widgets whose content is fetched when they are first shown, and may not come.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { downloads, type Part, retryDownloads } from "../store/downloads.ts";
import { t } from "../strings/index.ts";
import { Button } from "./button.tsx";

type Download<T> = { value?: T; failures: number };

/** What `load` gives. It runs again when the inputs change, and after a failure at each retry. */
export function useDownload<T>(load: () => Promise<T>, inputs: unknown[]) {
  const [state, setState] = useState<Download<T>>({ failures: 0 });
  const [round, setRound] = useState(downloads.round);
  if (state.failures > 0 && round !== downloads.round) setRound(downloads.round);
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value, failures: 0 }),
      (error) => {
        console.warn(error);
        if (wanted) setState(({ failures }) => ({ failures: failures + 1 }));
      },
    );
    return () => {
      wanted = false;
    };
  }, [...inputs, round]);
  return state;
}

export const missingText = (part: Part) =>
  part === "game" ? t("notice.load-failed") : t("notice.missing", { part: t(`part.${part}`) });

export const RetryButton = () => <Button class="gold" label={t("retry")} onClick={retryDownloads} />;

/** Stands in the place of a part that did not come. */
export const Missing = ({ part, children }: { part: Part; children?: ComponentChildren }) => (
  <div class="missing column well" data-part={part}>
    <p class="dialog-text" role="alert">
      {missingText(part)}
    </p>
    <div class="dialog-buttons">
      <RetryButton />
      {children}
    </div>
  </div>
);
