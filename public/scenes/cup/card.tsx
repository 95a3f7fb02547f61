import { openCup } from "../../app/index.ts";
import { Art } from "../../art/picture.tsx";
import type { CupSummary } from "../../gen/types.js";
import { currentLanguage } from "../../strings/index.ts";
import { Fitted } from "../../ui/index.ts";
import { t } from "./strings.ts";
import { cupName } from "./words.ts";

/** A club's cup, which leads into it, or to its result. */
export function CupCard({ cup }: { cup: CupSummary }) {
  const { code, phase, entrants, champion, endedAt } = cup;
  const facts = [
    endedAt !== null && new Date(endedAt).toLocaleDateString(currentLanguage(), { dateStyle: "medium" }),
    // A club hears of a cup only as its phase changes, so until the end its count is stale.
    phase === "over" ? t("cup.people", { count: entrants }) : t(`phase.${phase}`),
    champion && t("cup.champion", { name: champion[0] }),
  ];
  return (
    <button type="button" class="cup-card card row" onClick={() => openCup(code, {})}>
      <Art art="cup/cup" />
      <span class="grow">
        <Fitted text={cupName(cup)} />
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </span>
      {phase !== "over" && <span class="tag green">{t("me.join")}</span>}
    </button>
  );
}
