/** @import { ComponentChildren } from "../../../gen/vendor/ui.js" */

import { html } from "../../../gen/vendor/ui.js";
import { canSkip, skipToResult, useStore } from "../../state/index.js";
import { t } from "../../strings/index.js";
import { Button } from "../../ui/button.js";
import { Lettering } from "../../ui/text.js";

/** Over the board, and only while nobody can move: the hold for absent players, and 3-2-1-GO. */
export function Announcement() {
  const waiting = useStore((state) => state.hud?.waiting ?? false);
  const count = useStore((state) => state.hud?.countdown ?? null);
  return html`
    <div class="announcement" role="status">
      ${waiting && html`<p class="notice"><span class="spinner" />${t("match.waiting")}</p>`}
      ${
        !waiting &&
        count !== null &&
        html`
        <p class="countdown" key=${count} data-count=${count}><${Lettering} text=${count ? String(count) : t("match.go")} /></p>
      `
      }
    </div>
  `;
}

/**
 * For whoever has nobody on the board: why not, or for the host, the way to cut the bots short.
 * @param {{children: ComponentChildren}} props shown instead to whoever is still playing
 */
export function Spectating({ children }) {
  const skippable = useStore(canSkip);
  const why = useStore(({ match, hud, watching }) => {
    if (match?.seat === null) return /** @type {const} */ (`watching.${watching ?? "playing"}`);
    return hud?.players.find(({ seat }) => seat === match?.seat)?.state === "dead" ? "match.out" : null;
  });
  if (skippable)
    return html`<${Button} class="gold match-skip" icon="skip" label=${t("match.skip")} onClick=${() => skipToResult()} />`;
  if (!why) return children;
  return html`<p class="match-note" role="status">${why !== "match.out" && `${t("watching.title")} · `}${t(why)}</p>`;
}
