import type { ComponentChildren } from "preact";
import { skipToResult, takeOverBot } from "../../app/index.ts";
import { canSkip, myPlayer, useStore } from "../../store/index.ts";
import { t } from "../../strings/index.ts";
import { Button } from "../../ui/button.tsx";
import { Lettering } from "../../ui/text.tsx";
import { downfallText } from "../shell/downfall.ts";
import { whyWatching } from "../shell/watching.ts";

/** Over the board, and only while nobody can move: the hold for absent players, and 3-2-1-GO. */
export function Announcement() {
  const waiting = useStore((state) => state.hud?.waiting ?? false);
  const count = useStore((state) => state.hud?.countdown ?? null);
  const aside = useStore((state) => state.hud?.central ?? false);
  return (
    <div class="announcement" role="status">
      {waiting && (
        <p class="notice">
          <span class="spinner" />
          {t("match.waiting")}
        </p>
      )}
      {!waiting && count !== null && (
        <p class="countdown" key={count} data-count={count} data-aside={String(aside)}>
          <Lettering text={count ? String(count) : t("match.go")} />
        </p>
      )}
    </div>
  );
}

/**
 * For whoever has nobody on the board: why not, the way in for a latecomer, and the way to cut the bots short.
 * @param props shown instead to whoever is still playing
 */
export function Spectating({ children }: { children: ComponentChildren }) {
  const skippable = useStore(canSkip);
  const mayPlay = useStore(({ room, match }) => room?.canTakeOver === true && match?.seat === null);
  const hasBots = useStore(({ match }) => match?.roster.some(({ bot }) => bot));
  const why = useStore((state) => {
    const me = myPlayer(state);
    if (state.match?.seat === null) return `${t("watching.title")} · ${whyWatching(state)}`;
    return me?.state !== "dead"
      ? null
      : (downfallText(state) ?? (me.returns === undefined ? t("match.out") : null));
  });
  if (!why && !skippable) return children;
  return (
    <>
      {why && (
        <p class="match-note" role="status">
          {why}
        </p>
      )}
      {mayPlay && (
        <Button
          class="green match-join"
          icon={hasBots ? "bot" : "plus"}
          label={t(hasBots ? "match.take-over" : "match.join")}
          data-main
          onClick={takeOverBot}
        />
      )}
      {skippable && (
        <Button
          class="gold match-skip"
          icon="skip"
          label={t("match.skip")}
          data-main
          onClick={skipToResult}
        />
      )}
    </>
  );
}
