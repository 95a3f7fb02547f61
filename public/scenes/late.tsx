// Parts of the page that are fetched only when they are first shown.

import type { ComponentType } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { closeActivity, loadEssentials, reloadIfStale } from "../app/index.ts";
import { t } from "../strings/index.ts";
import { Alert, Button } from "../ui/index.ts";

/** A browser remembers a module that failed, so only a reload asks again. */
function Lost({ onClose }: { onClose: () => void }) {
  return (
    <Alert title={t("interruption.title")} text={t("notice.load-failed")} onClose={onClose}>
      <Button class="gold" label={t("reload")} onClick={() => location.reload()} />
    </Alert>
  );
}

/** @param unasked nobody pressed anything for it, so it neither shows a wait nor reports a loss */
function late<Props extends object>(loadComponent: () => Promise<ComponentType<Props>>, unasked = false) {
  let Loaded: ComponentType<Props> | undefined;
  return (props: Props & { onClose?: () => void }) => {
    const [progress, setProgress] = useState("loading");
    useLayoutEffect(() => {
      if (Loaded) return;
      Promise.all([loadComponent(), loadEssentials()]).then(
        ([component]) => {
          Loaded = component;
          setProgress("loaded");
        },
        () => reloadIfStale().then(() => setProgress("failed")),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (unasked) return null;
    if (progress === "failed") return <Lost onClose={props.onClose ?? closeActivity} />;
    return (
      <div class="notices">
        <p class="notice patient">
          <span class="spinner" />
          {t("notice.loading")}
        </p>
      </div>
    );
  };
}

export const Editor = late(async () => (await import("./editor/index.tsx")).Editor);

export const Lessons = late(async () => (await import("./lessons/index.tsx")).Lessons);

export const Podium = late(async () => (await import("./podium/index.tsx")).Podium);

export const OwnMaps = late(async () => (await import("./editor/own-maps.tsx")).OwnMaps);

export const BackupDialog = late(async () => (await import("./backup/index.tsx")).BackupDialog);

export const CareerDialog = late(async () => (await import("./career/index.tsx")).CareerDialog);

export const Gain = late(async () => (await import("./career/index.tsx")).Gain, true);

export const Replays = late(async () => (await import("./replay/index.tsx")).Replays);
