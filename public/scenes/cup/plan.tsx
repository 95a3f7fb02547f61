import { CUP_MINUTES } from "../../gen/catalogue.ts";
import type { CupView, Programme } from "../../gen/types.js";
import { NamedChoice } from "../../ui/index.ts";
import { t } from "./strings.ts";

export type Plan = Pick<CupView, "minutes" | "programme">;

export const USUAL_PLAN: Plan = { minutes: 20, programme: "brawl" };

const MINUTES = [10, 15, 20, 30, 45, CUP_MINUTES[1]];
const PROGRAMMES: Programme[] = ["brawl", "teams", "mixed", "carnival"];

/** How long there is, and what to play. */
export function PlanChoices({ plan, onChange }: { plan: Plan; onChange: (plan: Plan) => void }) {
  const { minutes, programme } = plan;
  return (
    <>
      <NamedChoice
        label={t("hold.minutes")}
        options={[...new Set([...MINUTES, minutes])].sort((a, b) => a - b)}
        value={minutes}
        show={String}
        onChoose={(minutes) => onChange({ minutes, programme })}
      />
      <NamedChoice
        label={t("hold.programme")}
        options={PROGRAMMES}
        value={programme}
        show={(one) => t(`programme.${one}`)}
        onChoose={(programme) => onChange({ minutes, programme })}
      >
        <p class="hint">{t(`about.${programme}`)}</p>
      </NamedChoice>
    </>
  );
}
