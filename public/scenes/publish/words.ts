import type { Outcome } from "../../app/publish/index.ts";
import { troubleText } from "../../strings/index.ts";
import { nameOf } from "../plaza/stall.tsx";
import { t } from "./strings.ts";

/** Why a map was not published. `limit` is how many a person may have. */
export function failureText({ refusal, original, trouble = "unavailable" }: Outcome, limit = 0) {
  if (refusal === "copy" && original) return t("unpublished.copy-of", { name: nameOf(original) });
  if (refusal) return t(`unpublished.${refusal}`, { count: limit });
  if (trouble === "not-found" || trouble === "blocked-name" || trouble === "too-large")
    return t(`unpublished.${trouble}`);
  return troubleText(trouble);
}
