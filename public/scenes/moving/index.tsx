// Changing devices, which loads when it is first shown: the transfer code, the recovery card, and the list of devices.

import type { ComponentType } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { openMoving } from "../../app/index.ts";
import { keepAgain } from "../../app/sync/account.ts";
import { Art } from "../../art/picture.tsx";
import type { Account } from "../../gen/types.js";
import { account, type MovingPage } from "../../store/index.ts";
import { Button, Choice, Dialog, DialogButton, type DialogProps } from "../../ui/index.ts";
import { KeptNote } from "../sharing/kept.tsx";
import { Card, NewCard } from "./card.tsx";
import { Devices } from "./devices.tsx";
import { held, loadAccount } from "./held.ts";
import { Join, Welcome } from "./join.tsx";
import { Awaiting, useRequest } from "./parts.tsx";
import { Privacy } from "./privacy.tsx";
import { t } from "./strings.ts";
import { Transfer } from "./transfer.tsx";

const TABS = ["transfer", "enter", "card", "devices"] as const;

/** Never an old account: another device may have made a card since, which a new one would void unasked. */
function WithAccount({ page: Page }: { page: ComponentType<Account> }) {
  const { trouble, run } = useRequest();
  const load = () => run(loadAccount);
  useLayoutEffect(() => {
    held.account = null;
    void load();
  }, []);
  return held.account ? <Page {...held.account} /> : <Awaiting trouble={trouble} onRetry={load} />;
}

const NotKept = () => (
  <div class="moving-page">
    <Art art="backup/chest" class="moving-chest" />
    <p class="dialog-text" role="status">
      {t("moving.off")}
    </p>
    <Button class="gold" label={t("moving.keep-again")} onClick={keepAgain} />
  </div>
);

function Tab({ tab }: { tab: (typeof TABS)[number] }) {
  // Joining changes the person, and that page must outlast it.
  if (tab === "enter") return <Join />;
  if (!account.isKept) return <NotKept />;
  if (tab === "card" && held.card) return <NewCard {...held.card} />;
  const key = `${tab} ${account.person}`;
  return tab === "transfer" ? (
    <Transfer key={key} />
  ) : (
    <WithAccount key={key} page={tab === "card" ? Card : Devices} />
  );
}

export function MovingDialog({ moving, onClose }: DialogProps & { moving: MovingPage }) {
  if (moving === "privacy") return <Privacy onClose={onClose} />;
  if (typeof moving === "object") {
    return (
      <Dialog key={moving} class="moving joining" title={t("join.title")} onClose={onClose}>
        <div class="moving-well deep well">
          {"code" in moving ? <Join given={moving.code} /> : <Welcome name={moving.joined} />}
        </div>
      </Dialog>
    );
  }
  const close = () => {
    held.card = null;
    onClose();
  };
  return (
    <Dialog class="moving" title={t("moving.title")} onClose={close}>
      <Choice
        label={t("moving.title")}
        options={TABS}
        value={moving}
        show={(tab) => t(`moving.${tab}`)}
        onChoose={openMoving}
      />
      <div class="moving-well deep well">
        <Tab tab={moving} />
      </div>
      <div class="moving-foot row">
        <KeptNote />
        <DialogButton class="small dark" label={t("moving.privacy")} dialog={Privacy} />
      </div>
    </Dialog>
  );
}
