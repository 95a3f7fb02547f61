// Saying whether the player's things are on the server too, or on this device only.

import { account } from "../../store/index.ts";
import { troubleText } from "../../strings/index.ts";
import { Icon } from "../../ui/index.ts";
import { t } from "./strings.ts";

export type AnyTrouble = NonNullable<typeof account.trouble>;
type Trouble = Parameters<typeof troubleText>[0];

export const isTheServers = (trouble: AnyTrouble): trouble is Trouble => t.has(`error.${trouble}`);

/** For a trouble with the server or with the shelves. */
export const whyText = (trouble: AnyTrouble) =>
  isTheServers(trouble) ? troubleText(trouble) : t(`trouble.${trouble}`);

const isSafe = () => account.isKept && account.isOnServer && !account.trouble;

/** @param whenSafe what to say while the server is up to date */
export function keptText(whenSafe = t("kept.on-server")) {
  const { isKept, isOnServer, trouble } = account;
  if (!isKept) return t("kept.off");
  if (trouble) return t(isOnServer ? "kept.behind" : "kept.failed", { why: whyText(trouble) });
  return isOnServer ? whenSafe : t("kept.here");
}

export const KeptNote = () => (
  <p class="kept hint" data-safe={String(isSafe())}>
    <Icon name={isSafe() ? "check" : "offline"} />
    {keptText()}
  </p>
);
