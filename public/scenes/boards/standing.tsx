// One line on where the player stands, with the choice to be listed.

import { useState } from "preact/hooks";
import { chooseToBeListed, type Sight } from "../../app/boards/index.ts";
import { stayOnResult, today } from "../../app/index.ts";
import type { RunScore, Trial } from "../../gen/types.js";
import { boards, runOf } from "../../store/boards.ts";
import { troubleText } from "../../strings/index.ts";
import { Button, Dialog, type DialogProps, Icon } from "../../ui/index.ts";
import { ActionButton, TroubleLine, useAction } from "../club/action.tsx";
import { Score } from "./score.tsx";
import { t } from "./strings.ts";

export const isPast = (trial: Trial) => trial.kind === "daily" && trial.day < today();

function Consent({ onClose }: DialogProps) {
  const { trouble, isBusy, run } = useAction();
  // The second half of a double click may land here.
  const agree = async ({ detail }: MouseEvent) =>
    detail < 2 && (await run(() => chooseToBeListed(true))) && onClose();
  return (
    <Dialog title={t("listing.join")} onClose={onClose}>
      <p class="dialog-text">{t("listing.what")}</p>
      <p class="dialog-text hint">{t("listing.undo")}</p>
      <TroubleLine trouble={trouble} />
      <div class="dialog-buttons">
        <Button class="green" icon="trophy" label={t("listing.yes")} aria-busy={isBusy} onClick={agree} />
        <Button label={t("listing.no")} autofocus onClick={onClose} />
      </div>
    </Dialog>
  );
}

function Placed(props: { wording: "is" | "would-be"; place: number; among: number; score: RunScore }) {
  const { wording, place, among, score } = props;
  return (
    <>
      <span class="board-place">{t(`place.${wording}`, { place })}</span>
      {place < among && (
        <span class="tag gold">{t("place.share", { share: Math.ceil((100 * place) / among) })}</span>
      )}
      <Score score={score} />
    </>
  );
}

function Words({ trial, sight: { view, trouble } }: { trial: Trial; sight: Sight }) {
  const own = runOf(trial);
  // After a move to another person, a run may belong to the former one.
  if (own && own.state !== "waiting" && own.state !== "counted" && !(own.state === "copy" && view?.mine))
    return <span class="hint board-refusal">{t(`run.${own.state}`)}</span>;
  if (own?.state === "waiting" && boards.isListed) {
    const isOwnToMend = boards.trouble === "blocked-name" || boards.trouble === "site-full";
    if (boards.trouble)
      return <span class="hint">{isOwnToMend ? troubleText(boards.trouble) : t("place.waiting")}</span>;
    return (
      <>
        <span class="spinner" />
        <span class="hint">{t("place.checking")}</span>
      </>
    );
  }
  if (view?.mine) return <Placed wording="is" among={view.players} {...view.mine} />;
  if (own && view?.wouldBe)
    return <Placed wording="would-be" place={view.wouldBe} among={view.players + 1} score={own.score} />;
  if (own) return trouble ? <span class="hint">{t("place.saved")}</span> : null;
  return view ? <span class="hint">{t(`place.none-${isPast(trial) ? "past" : trial.kind}`)}</span> : null;
}

export function Standing({
  trial,
  sight,
  mayLeave = false,
}: {
  trial: Trial;
  sight: Sight;
  mayLeave?: boolean;
}) {
  const [isAsking, setAsking] = useState(false);
  function ask() {
    stayOnResult();
    setAsking(true);
  }
  return (
    <div class="board-standing row well">
      <Icon name="trophy" />
      <p class="row grow" role="status">
        <Words trial={trial} sight={sight} />
      </p>
      {!boards.isListed && sight.view && runOf(trial) && (
        <Button class="small green" label={t("listing.join")} aria-haspopup="dialog" onClick={ask} />
      )}
      {boards.isListed && mayLeave && (
        <ActionButton
          class="small dark"
          label={t("listing.leave")}
          question={t("listing.leave-question")}
          action={() => chooseToBeListed(false)}
        />
      )}
      {isAsking && <Consent onClose={() => setAsking(false)} />}
    </div>
  );
}
