import type { ComponentChildren } from "preact";
import { skipToResult } from "../../app/index.ts";
import { canSkip, useStore } from "../../store/index.ts";
import { t } from "../../strings/index.ts";
import { Button } from "../../ui/button.tsx";
import { Lettering } from "../../ui/text.tsx";
import { whyWatching } from "../shell/watching.ts";

/** Over the board, and only while nobody can move: the hold for absent players, and 3-2-1-GO. */
export function Announcement() {
  const waiting = useStore((state) => state.hud?.waiting ?? false);
  const count = useStore((state) => state.hud?.countdown ?? null);
  return (
    <div class="announcement" role="status">
      {waiting && (
        <p class="notice">
          <span class="spinner" />
          {t("match.waiting")}
        </p>
      )}
      {!waiting && count !== null && (
        <p class="countdown" key={count} data-count={count}>
          <Lettering text={count ? String(count) : t("match.go")} />
        </p>
      )}
    </div>
  );
}

/**
 * For whoever has nobody on the board: why not, or for the host, the way to cut the bots short.
 * @param props shown instead to whoever is still playing
 */
export function Spectating({ children }: { children: ComponentChildren }) {
  const skippable = useStore(canSkip);
  const why = useStore((state) => {
    const { match, hud } = state;
    if (match?.seat === null) return `${t("watching.title")} · ${whyWatching(state)}`;
    return hud?.players.find(({ seat }) => seat === match?.seat)?.state === "dead" ? t("match.out") : null;
  });
  if (skippable)
    return (
      <Button class="gold match-skip" icon="skip" label={t("match.skip")} onClick={() => skipToResult()} />
    );
  if (!why) return children;
  return (
    <p class="match-note" role="status">
      {why}
    </p>
  );
}
