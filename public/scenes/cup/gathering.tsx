// Before the start: the QR code, and those who have come.

import { copyText } from "../../app/index.ts";
import { Art } from "../../art/picture.tsx";
import type { CupView } from "../../gen/types.js";
import { cup } from "../../store/cup.ts";
import { cupLink } from "../../store/index.ts";
import { Button, currentLayout, Heading, Lettering, QrCode } from "../../ui/index.ts";
import { ScreenButton } from "../shell/screen-button.tsx";
import { Person } from "./people.tsx";
import { SideTotals } from "./sides.tsx";
import { t } from "./strings.ts";

/** The latest to come. A phone need not draw them all. */
const MOST_SHOWN = 60;

function Invitation({ code }: { code: string }) {
  const link = cupLink(code);
  return (
    <section class="cup-invitation cup-festive">
      <QrCode text={link} label={t("room.qr")} />
      <div class="invite-ways">
        <Art art="cup/cup" />
        <Heading as="h2" text={t("gather.scan")} />
        <p class="cup-link well hint">
          <span class="invite-link" translate={false}>
            {link}
          </span>
          <span>
            {t("gather.or-code")} <b translate={false}>{code}</b>
          </span>
        </p>
        <div class="dialog-buttons">
          <Button class="gold" icon="link" label={t("room.copy")} onClick={() => copyText(link)} />
          <ScreenButton link={link} />
        </div>
      </div>
    </section>
  );
}

export function Gathering({ view }: { view: CupView }) {
  const entrants = cup.entrants.filter(({ presence }) => presence !== "left");
  const shown = entrants.filter(
    ({ id }, index) => index >= entrants.length - MOST_SHOWN || id === cup.you?.entrant,
  );
  return (
    <div class="club-page column deep well scrolls grow" tabindex={0}>
      {(cup.you?.isOrganiser || currentLayout() === "wide") && <Invitation code={view.code} />}
      <h2 class="heading">
        <Lettering icy text={t("gather.crowd")} />
        <span class="tag gold" role="status">
          {t("cup.people", { count: entrants.length })}
        </span>
      </h2>
      <SideTotals sides={view.sides} />
      {entrants.length === 0 && <p class="hint">{t("gather.nobody")}</p>}
      <ul class="cup-people cup-crowd">
        {shown.reverse().map((entrant) => (
          <Person key={entrant.id} entrant={entrant} />
        ))}
      </ul>
      {shown.length < entrants.length && (
        <p class="hint">{t("lobby.more", { count: entrants.length - shown.length })}</p>
      )}
    </div>
  );
}
