// Making a cup, and the way back to one's recent ones.

import { useState } from "preact/hooks";
import { holdCup } from "../../app/cup/hold.ts";
import { openCup } from "../../app/index.ts";
import { cleaned } from "../../app/text.ts";
import { Art } from "../../art/picture.tsx";
import { CUP_ENTRANTS, CUP_SIDES } from "../../gen/catalogue.ts";
import type { ClubBadge } from "../../gen/types.js";
import { checkName } from "../../gen/wasm/bubble_page.js";
import { recentCups } from "../../storage/cups.ts";
import { colourName } from "../../strings/index.ts";
import {
  Button,
  Dialog,
  type DialogProps,
  Field,
  Fitted,
  NamedChoice,
  numbers,
  shades,
} from "../../ui/index.ts";
import { TroubleLine, useAction } from "../club/action.tsx";
import { PlanChoices, USUAL_PLAN } from "./plan.tsx";
import { CoveredRefusal } from "./refusal.tsx";
import { t } from "./strings.ts";
import { cupName, folded } from "./words.ts";

const SIDE_COUNTS = numbers(CUP_SIDES[1] + 1).filter((count) => count === 0 || count >= CUP_SIDES[0]);

function Recent() {
  const [cups] = useState(recentCups);
  if (cups.length === 0) return null;
  return (
    <section class="cup-recent well" aria-label={t("hold.recent")}>
      <h3 class="hint">{t("hold.recent")}</h3>
      {cups.map((cup) => (
        <button key={cup.code} type="button" class="card row" onClick={() => openCup(cup.code)}>
          <Fitted text={cupName(cup)} />
          <span class="tag">{cup.isOrganiser ? `${t("hold.mine")} · ${cup.code}` : cup.code}</span>
        </button>
      ))}
    </section>
  );
}

export function HoldCupDialog({ club, onClose }: DialogProps & { club?: ClubBadge }) {
  const [name, setName] = useState("");
  const [plan, setPlan] = useState(USUAL_PLAN);
  const [sideCount, setSideCount] = useState(0);
  const [sideNames, setSideNames] = useState<Record<number, string>>({});
  const { trouble, isBusy, run } = useAction();
  const sides = numbers(sideCount).map((side) => sideNames[side]?.trim() || colourName(side, true));
  const hasTwins = new Set(sides.map(folded)).size < sides.length;
  function submit(event: Event) {
    event.preventDefault();
    if (hasTwins || sides.some((side) => cleaned(checkName, side, "name") === null)) return;
    const cup = { ...plan, name: name.trim() || club?.name, club: club?.code };
    void run(() => holdCup(sideCount > 0 ? { ...cup, sides } : cup));
  }
  return (
    <Dialog class="cup-dialog" title={t("lobby.cup")} onClose={onClose}>
      <form class="cup-form" onSubmit={submit}>
        <div class="cup-about row">
          <Art art="cup/cup" />
          <div class="column grow">
            <p class="hint">{t("hold.about", { least: CUP_ENTRANTS[0], most: CUP_ENTRANTS[1] })}</p>
            <Field
              label={t("hold.name")}
              placeholder={club?.name ?? t("cup.usual")}
              value={name}
              enterkeyhint="done"
              onInput={(event) => setName(event.currentTarget.value)}
            />
          </div>
        </div>
        <PlanChoices plan={plan} onChange={setPlan} />
        <NamedChoice
          label={t("hold.sides")}
          options={SIDE_COUNTS}
          value={sideCount}
          show={(count) => (count > 0 ? t("hold.side-count", { count }) : t("hold.no-sides"))}
          onChoose={setSideCount}
        >
          <p class="hint">{t("hold.sides-hint")}</p>
        </NamedChoice>
        {sideCount > 0 && (
          <div class="cup-side-names">
            {numbers(sideCount).map((side) => (
              <Field
                label={t("hold.side-name", { number: side + 1 })}
                placeholder={colourName(side, true)}
                style={shades(side)}
                value={sideNames[side] ?? ""}
                onInput={(event) => setSideNames({ ...sideNames, [side]: event.currentTarget.value })}
              />
            ))}
          </div>
        )}
        {hasTwins && (
          <p class="club-trouble" role="alert">
            {t("hold.same-sides")}
          </p>
        )}
        <CoveredRefusal />
        <TroubleLine trouble={trouble} />
        <Button type="submit" class="gold" icon="trophy" label={t("hold.go")} aria-busy={isBusy} />
      </form>
      {!club && <Recent />}
    </Dialog>
  );
}
