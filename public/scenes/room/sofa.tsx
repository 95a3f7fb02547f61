// Who else plays at this screen, and how to join them.

import { joinSofa, leaveSofa } from "../../app/index.ts";
import { secondKeys } from "../../input/index.ts";
import { CONTROLS, user, visit } from "../../store/index.ts";
import { t } from "../../strings/index.ts";
import { Button, CrossButton, Dialog, Fitted } from "../../ui/index.ts";
import { keyName } from "../shell/keys.tsx";

export function Sofa({ onClose }: { onClose: () => void }) {
  const { sofa } = visit;
  const members = visit.room?.members;
  const keys = secondKeys(user.settings.keys);
  const keycaps = CONTROLS.map((control) => (
    <kbd class="keycap" title={t(`control.${control}`)}>
      {keyName(keys[control])}
    </kbd>
  ));
  const rows = sofa.map(({ source, member }) => {
    const name = members?.find(({ id }) => id === member)?.name ?? "…";
    return (
      <div class="sofa-keys row well" key={source}>
        <Fitted text={name} />
        <span class="keycaps">{source === "keys" ? keycaps : t("sofa.pad", { number: source + 1 })}</span>
        <CrossButton label={t("sofa.leave", { name })} onClick={() => leaveSofa(source)} />
      </div>
    );
  });
  return (
    <Dialog title={t("sofa.title")} onClose={onClose}>
      <p class="dialog-text">{t("sofa.about", { key: keyName(keys.bubble) })}</p>
      {rows}
      <p class="hint">{t("sofa.how")}</p>
      {sofa.every(({ source }) => source !== "keys") && (
        <Button class="green" icon="plus" label={t("sofa.keys")} onClick={() => joinSofa("keys")} />
      )}
    </Dialog>
  );
}
