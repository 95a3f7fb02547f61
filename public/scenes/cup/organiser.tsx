// What only the organiser can do.

import { useState } from "preact/hooks";
import { tellCup } from "../../app/cup/index.ts";
import { CUP_ENTRANTS } from "../../gen/catalogue.ts";
import type { BudgetVerdict, CupView } from "../../gen/types.js";
import { cup } from "../../store/cup.ts";
import { onOrOff } from "../../strings/index.ts";
import { Dialog, type DialogProps, Field, Fitted, Icon, NamedChoice } from "../../ui/index.ts";
import { ActionButton } from "../club/action.tsx";
import { Person, Presence } from "./people.tsx";
import { PlanChoices } from "./plan.tsx";
import { CoveredRefusal } from "./refusal.tsx";
import { t } from "./strings.ts";
import { folded } from "./words.ts";

/** A longer list has a field to search it, and shows no more than this at once. */
const MOST_LISTED = 40;
const SEARCHED_FROM = 9;

function Budget({ view, verdict: { fits, entrants, minutes } }: { view: CupView; verdict: BudgetVerdict }) {
  if (fits)
    return (
      <p class="cup-budget hint row">
        <Icon name="check" />
        {t("budget.fits")}
      </p>
    );
  return (
    <div class="club-trouble column" role="alert">
      {t("budget.over")} {entrants >= CUP_ENTRANTS[0] && t("budget.entrants", { count: entrants })}
      {minutes > 0 && (
        <ActionButton
          class="small gold"
          label={t("budget.shorten", { count: minutes })}
          action={() => tellCup({ type: "plan", minutes, programme: view.programme })}
        />
      )}
    </div>
  );
}

export function Start({ view }: { view: CupView }) {
  const missing = CUP_ENTRANTS[0] - cup.entrants.filter(({ presence }) => presence === "here").length;
  return (
    <>
      {view.budget && <Budget view={view} verdict={view.budget} />}
      <ActionButton
        class="gold big"
        icon={missing > 0 ? undefined : "play"}
        label={missing > 0 ? t("gather.short", { count: missing }) : t("gather.start")}
        disabled={missing > 0 || view.budget?.fits === false}
        action={() => tellCup({ type: "start" })}
      />
    </>
  );
}

/** Nothing, for anybody else. */
export function PauseButton({ round }: { round?: boolean }) {
  const { view, you } = cup;
  if (!view || !you?.isOrganiser || view.phase === "over") return null;
  const isPaused = view.resumesIn !== null;
  return (
    <ActionButton
      round={round}
      class={isPaused ? "green" : "gold"}
      icon={isPaused ? "play" : "pause"}
      label={t(isPaused ? "run.resume" : "run.pause")}
      action={() => tellCup({ type: "pause", paused: !isPaused })}
    />
  );
}

function Entrants() {
  const [sought, seek] = useState("");
  const { entrants, you } = cup;
  const found = entrants.filter(
    ({ id, name }) => id !== you?.entrant && folded(name).includes(folded(sought)),
  );
  if (entrants.length === 0 && !you?.removed.length) return null;
  return (
    <>
      {(entrants.length >= SEARCHED_FROM || sought) && (
        <Field
          label={t("run.find")}
          placeholder={t("run.find")}
          value={sought}
          onInput={(event) => seek(event.currentTarget.value)}
        />
      )}
      <ul class="cup-people cup-roll well">
        {found
          .slice(-MOST_LISTED)
          .reverse()
          .map((entrant) => (
            <Person key={entrant.id} entrant={entrant}>
              <Presence {...entrant} />
              <ActionButton
                class="small red"
                label={t("run.remove")}
                aria-label={`${t("run.remove")} ${entrant.name}`}
                question={t("run.remove-ask", { name: entrant.name })}
                action={() => tellCup({ type: "remove", entrant: entrant.id })}
              />
            </Person>
          ))}
        {found.length > MOST_LISTED && (
          <li class="hint">{t("lobby.more", { count: found.length - MOST_LISTED })}</li>
        )}
      </ul>
      {you && you.removed.length > 0 && (
        <ul class="cup-people cup-roll well" aria-label={t("room.removed")}>
          {you.removed.map(([entrant, name]) => (
            <li key={entrant} class="cup-person row">
              <span class="tag red">{t("room.removed")}</span>
              <Fitted text={name} />
              <ActionButton
                class="small green"
                label={t("room.readmit")}
                action={() => tellCup({ type: "readmit", entrant })}
              />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

export function ManageDialog({ onClose }: DialogProps) {
  const { view } = cup;
  if (!view) return null;
  const { phase } = view;
  async function end() {
    const trouble = await tellCup({ type: "end" });
    if (!trouble) onClose();
    return trouble;
  }
  return (
    <Dialog class="cup-dialog" title={t("run.title")} onClose={onClose}>
      <CoveredRefusal />
      {phase === "gathering" && (
        <PlanChoices plan={view} onChange={(plan) => tellCup({ type: "plan", ...plan })} />
      )}
      {phase !== "over" && (
        <NamedChoice
          label={t("run.chat")}
          options={[true, false]}
          value={!view.quiet}
          show={onOrOff}
          onChoose={(isOn) => tellCup({ type: "quiet", quiet: !isOn })}
        />
      )}
      <div class="dialog-buttons">
        {view.round && phase !== "over" && (
          <ActionButton
            class="purple"
            icon="flag"
            label={t("run.end")}
            question={t("run.end-ask")}
            action={end}
          />
        )}
        <ActionButton
          class="dark"
          icon="trash"
          label={t("run.delete")}
          question={t("run.delete-ask")}
          action={() => tellCup({ type: "delete" })}
        />
      </div>
      <Entrants />
    </Dialog>
  );
}
