// The screen with nothing to show: on its way, cut off, or at a link that leads nowhere.

import { EmptyBay } from "../../scenery/empty-bay.tsx";
import { Logo } from "../../scenery/logo.tsx";
import type { Trouble } from "../../store/index.ts";
import { troubleText } from "../../strings/index.ts";
import { Heading } from "../../ui/index.ts";
import { useElapsed } from "./hooks.ts";
import { Bay } from "./setting.tsx";
import { t } from "./strings.ts";

/** A shorter break is not worth a hall's attention. */
const UNREMARKED_MS = 2000;

export const Connecting = ({ trouble }: { trouble: Trouble | null }) => (
  <>
    <Bay />
    <div class="screen-message screen-view centred">
      <Logo />
    </div>
    <Reconnecting trouble={trouble} />
  </>
);

export function DeadLink({ heading = t("screen.dead"), why }: { heading?: string; why: string }) {
  return (
    <div class="screen-message screen-view centred">
      <div class="frame">
        <div class="panel column" role="alert">
          <EmptyBay />
          <Heading as="h1" icy text={heading} />
          <p>{why}</p>
          <p>{t("screen.dead-advice")}</p>
          <a class="button gold big" href="/">
            {t("screen.home")}
          </a>
        </div>
      </div>
    </div>
  );
}

/** Over whatever was last known. */
export function Reconnecting({ trouble }: { trouble: Trouble | null }) {
  const hasLasted = useElapsed(UNREMARKED_MS, trouble !== null);
  if (!trouble || !hasLasted) return null;
  return (
    <p class="screen-reconnecting notice" role="status">
      <span class="spinner" />
      {t("screen.reconnecting")} {troubleText(trouble)}
    </p>
  );
}
