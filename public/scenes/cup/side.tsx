// The panel beside a cup's lists: the player, what comes next, and all that they can do.

import { tellCup } from "../../app/cup/index.ts";
import type { CupView } from "../../gen/types.js";
import { cup, hasStandings, isEntered, stay } from "../../store/cup.ts";
import { cupLink } from "../../store/index.ts";
import { Button, currentLayout, DialogButton, type DialogProps, Heading, QrCode } from "../../ui/index.ts";
import { ActionButton } from "../club/action.tsx";
import { Gain } from "../late.tsx";
import { LinkDialog } from "../sharing/link-dialog.tsx";
import { Help } from "../shell/help.tsx";
import { ScreenButton } from "../shell/screen-button.tsx";
import { CharacterDialog, JoinButton, Me } from "./me.tsx";
import { Next } from "./next.tsx";
import { ManageDialog, PauseButton, Start } from "./organiser.tsx";
import { CupPoster, saveCsv } from "./result.tsx";
import { t } from "./strings.ts";
import { cupName } from "./words.ts";

function CupLinkDialog({ onClose }: DialogProps) {
  const { view } = cup;
  if (!view) return null;
  const name = cupName(view);
  return (
    <LinkDialog
      title={t("share.title")}
      name={name}
      url={cupLink(view.code)}
      text={t(view.phase === "over" ? "share.result-text" : "share.text", { name })}
      hint={t("share.hint")}
      onClose={onClose}
    />
  );
}

const ManageButton = () => (
  <DialogButton class="dark" icon="gear" label={t("run.button")} dialog={ManageDialog} />
);

function Afterwards({ view }: { view: CupView }) {
  const hasResult = hasStandings(cup.entrants);
  return (
    <>
      {stay.counted && <Gain counted={stay.counted} />}
      <div class="club-tools">
        {hasResult && (
          <>
            <DialogButton class="gold" icon="crown" label={t("end.poster")} data-main dialog={CupPoster} />
            <Button
              class="purple"
              icon="download"
              label={t("end.csv")}
              onClick={() => saveCsv(view, cup.entrants)}
            />
          </>
        )}
        <DialogButton class="green" icon="link" label={t("share.result")} dialog={CupLinkDialog} />
        {cup.you?.isOrganiser && <ManageButton />}
      </div>
    </>
  );
}

function Tools({ view }: { view: CupView }) {
  const { isOrganiser, isRemoved } = cup.you ?? {};
  const isGathering = view.phase === "gathering";
  if (isRemoved) return <p class="club-trouble">{t("me.removed")}</p>;
  return (
    <>
      {!isOrganiser && !isEntered() && <JoinButton class="gold big" />}
      <div class="club-tools">
        {isEntered() && (
          <DialogButton class="purple" icon="pencil" label={t("me.change")} dialog={CharacterDialog} />
        )}
        {isOrganiser && !isEntered() && <JoinButton class="green" />}
        {isOrganiser && isEntered() && (
          <ActionButton
            label={t("quit.sit-out")}
            question={isGathering ? undefined : t("quit.ask")}
            action={() => tellCup({ type: "leave" })}
          />
        )}
        {!isOrganiser && isGathering && <DialogButton icon="help" label={t("help.title")} dialog={Help} />}
        {!(isOrganiser && isGathering) && (
          <DialogButton class="green" icon="link" label={t("share.invite")} dialog={CupLinkDialog} />
        )}
        {isOrganiser && <ManageButton />}
      </div>
      {isOrganiser && isGathering && <Start view={view} />}
      {isOrganiser && !isGathering && (
        <div class="club-tools">
          <PauseButton />
          <ScreenButton link={cupLink(view.code)} />
        </div>
      )}
    </>
  );
}

/** An organiser who does not play has no figure. They hold the code out to latecomers, or in a small window give its room to the lists. */
function Top({ view }: { view: CupView }) {
  const { phase, code } = view;
  const isWide = currentLayout() === "wide";
  if (!cup.you?.isOrganiser || phase === "over") return <Me view={view} />;
  if (phase === "gathering") return isWide ? <Me view={view} /> : null;
  if (isEntered()) return <Me view={view} />;
  if (!isWide) return null;
  return (
    <div class="cup-me cup-festive">
      <QrCode text={cupLink(code)} label={t("room.qr")} />
      <Heading as="h2" class="cup-saying" text={t("gather.scan")} />
    </div>
  );
}

export function Side({ view, onWatch }: { view: CupView; onWatch?: (table: number) => void }) {
  const { phase, round, minutes, programme } = view;
  return (
    <div class="club-side column panel">
      <Top view={view} />
      {phase === "gathering" && (
        <section class="cup-next well">
          <h2>{`${t("cup.minutes", { count: minutes })} · ${t(`programme.${programme}`)}`}</h2>
          <p class="hint">
            {t(`about.${programme}`)} {t(cup.you?.isOrganiser ? "gather.late" : "gather.wait")}
          </p>
        </section>
      )}
      {round && phase !== "over" && <Next view={view} round={round} onWatch={onWatch} />}
      {phase === "over" ? <Afterwards view={view} /> : <Tools view={view} />}
    </div>
  );
}
