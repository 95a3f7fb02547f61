// What a club's keepers can change about it, and leaving it.

import { useEffect, useState } from "preact/hooks";
import { askClub, closeClub, forgetClub } from "../../app/index.ts";
import { leaveClub } from "../../app/sync/account.ts";
import type { ClubChanges, ClubView } from "../../gen/types.js";
import type { Trouble } from "../../store/index.ts";
import { currentLanguage, onOrOff } from "../../strings/index.ts";
import { Button, Dialog, type DialogProps, Fitted, NamedChoice } from "../../ui/index.ts";
import { ActionButton, Question, TroubleLine, useAction } from "./action.tsx";
import { ClubEmblem } from "./emblem.tsx";
import { BadgeForm } from "./found.tsx";
import { club, membersOf, roleOf, tell } from "./state.ts";
import { t } from "./strings.ts";
import { zonesFor } from "./zones.ts";

const SWITCHES = ["needsApproval", "quiet", "rolledNames"] as const;

const change = (changes: ClubChanges) => tell({ type: "change", ...changes });

/** Back to the lobby, with nothing of the club left to show. */
function depart() {
  closeClub();
  club.code = null;
  return null;
}

export const leave = async () => (await leaveClub(club.code ?? "")) ?? depart();

async function destroy(code: string): Promise<Trouble | null> {
  const { trouble } = await askClub(code, { type: "delete" });
  // The answer to an earlier try may have been lost.
  if (trouble && trouble !== "club-not-found") return trouble;
  forgetClub(code);
  return depart();
}

export function LeaveButton({ view }: { view: ClubView }) {
  const kind =
    membersOf(view).length === 1 ? "last" : roleOf(view, view.me) === "founder" ? "founder" : "ask";
  return (
    <ActionButton
      class="small dark"
      icon="door"
      label={t("leave")}
      question={t(`leave.${kind}`, { name: view.badge.name })}
      action={leave}
    />
  );
}

export function Manage({
  view,
  onRenewed,
  onClose,
}: DialogProps & { view: ClubView; onRenewed: () => void }) {
  const { badge, timeZone } = view;
  const [dialog, setDialog] = useState<"badge" | "rolledNames" | null>(null);
  const { trouble, run } = useAction();
  const close = () => setDialog(null);
  // Naming them all takes a while, so the dialog shows first.
  const [hasShown, setShown] = useState(false);
  useEffect(() => setShown(true), []);
  function flip(name: (typeof SWITCHES)[number], isOn: boolean) {
    if (isOn === view[name]) return;
    if (isOn && name === "rolledNames") setDialog(name);
    else void run(() => change({ [name]: isOn }));
  }
  async function rename(changes: ClubChanges) {
    const trouble = await change(changes);
    if (!trouble) close();
    return trouble;
  }
  async function renew() {
    const trouble = await tell({ type: "renew-link" });
    if (!trouble) onRenewed();
    return trouble;
  }
  return (
    <Dialog class="club-dialog club-manage" title={t("manage.title")} onClose={onClose}>
      <div class="club-form-name row">
        <ClubEmblem emblem={badge.emblem} />
        <p class="club-name grow">
          <Fitted text={badge.name} />
        </p>
        <Button
          round
          class="purple"
          icon="pencil"
          label={t("manage.badge")}
          aria-haspopup="dialog"
          onClick={() => setDialog("badge")}
        />
      </div>
      {SWITCHES.map((name) => (
        <NamedChoice
          label={t(`manage.${name}`)}
          options={[false, true]}
          show={onOrOff}
          value={view[name]}
          onChoose={(isOn) => flip(name, isOn)}
        />
      ))}
      <label class="row">
        <span class="setting-name">{t("manage.zone")}</span>
        <select
          class="field"
          value={timeZone}
          onChange={({ currentTarget: { value } }) => run(() => change({ timeZone: value }))}
        >
          {zonesFor(timeZone, currentLanguage(), hasShown).map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <p class="hint">{t("manage.zone-hint")}</p>
      <TroubleLine trouble={trouble} />
      <div class="dialog-buttons">
        <ActionButton icon="link" label={t("renew")} question={t("renew.ask")} action={renew} />
        <ActionButton
          class="red"
          icon="trash"
          label={t("delete")}
          question={t("delete.ask", { name: badge.name })}
          action={() => destroy(badge.code)}
        />
      </div>
      {dialog === "badge" && (
        <Dialog class="club-dialog" title={t("manage.badge")} onClose={close}>
          <BadgeForm first={badge} action={t("manage.save")} onSubmit={rename} />
        </Dialog>
      )}
      {dialog === "rolledNames" && (
        <Question
          verb={t("manage.rolledNames")}
          question={t("manage.rolledNames.ask")}
          action={() => change({ rolledNames: true })}
          onClose={close}
        />
      )}
    </Dialog>
  );
}
