// The person's devices: cutting one off, and deleting all that the server holds.

import { useState } from "preact/hooks";
import { openMoving } from "../../app/index.ts";
import { cutOff, deleteEverything } from "../../app/sync/account.ts";
import { Art } from "../../art/picture.tsx";
import type { Account, DeviceView } from "../../gen/types.js";
import { update } from "../../store/index.ts";
import { Button } from "../../ui/index.ts";
import { held } from "./held.ts";
import { dayText, Question, useRequest } from "./parts.tsx";
import { t } from "./strings.ts";

const IN_A_HAND = /^(iPhone|iPad|Android|HarmonyOS)/;

export const deviceName = ({ label }: DeviceView) => label || t("devices.unknown");

function CutOff({ device, onClose }: { device: DeviceView; onClose: (isDone: boolean) => void }) {
  const request = useRequest();
  const cut = async () => {
    const after = await request.run(() => cutOff(device.id));
    if (!after) return;
    update(held, { account: after, transfer: null });
    onClose(true);
  };
  return (
    <Question
      title={t("devices.cut-title")}
      yes={t("devices.cut")}
      request={request}
      onYes={cut}
      onClose={() => onClose(false)}
    >
      {t("devices.cut-text", { device: deviceName(device) })}
    </Question>
  );
}

/** Once it is done, the page that asked is gone. */
function Deletion({ onClose }: { onClose: () => void }) {
  const request = useRequest();
  const remove = () => request.run<unknown>(deleteEverything);
  return (
    <Question
      title={t("devices.delete-title")}
      yes={t("shelf.delete")}
      request={request}
      onYes={remove}
      onClose={onClose}
    >
      {t("devices.delete-text")}
    </Question>
  );
}

export function Devices({ devices, cardMadeAt, bytes }: Account) {
  const [asked, setAsked] = useState<DeviceView | "delete" | null>(null);
  const [hasCut, setHasCut] = useState(false);
  const rows = [...devices]
    .sort((a, b) => Number(b.isThis) - Number(a.isThis) || b.seenAt - a.seenAt)
    .map((device) => (
      <li class="device row" key={device.id}>
        <Art art={IN_A_HAND.test(device.label) ? "moving/phone" : "moving/computer"} />
        <div class="grow">
          <bdi translate={false}>{deviceName(device)}</bdi>
          <p class="hint">{t("devices.seen", { date: dayText(device.seenAt) })}</p>
        </div>
        {device.isThis ? (
          <span class="tag green">{t("devices.this")}</span>
        ) : (
          <Button
            class="small red"
            label={t("devices.cut")}
            aria-label={`${t("devices.cut")} ${deviceName(device)}`}
            onClick={() => setAsked(device)}
          />
        )}
      </li>
    ));
  const closeCutOff = (isDone: boolean) => {
    setAsked(null);
    setHasCut(hasCut || isDone);
  };
  return (
    <div class="moving-page devices">
      {hasCut && cardMadeAt !== null && (
        <p class="check noted" role="status">
          <span class="grow">{t("devices.cut-card")}</span>
          <Button class="small gold" label={t("moving.card")} onClick={() => openMoving("card")} />
        </p>
      )}
      <ul>{rows}</ul>
      {bytes > 0 || cardMadeAt !== null || devices.length > 1 ? (
        <Button
          class="small dark"
          icon="trash"
          label={t("devices.delete")}
          onClick={() => setAsked("delete")}
        />
      ) : (
        <p class="hint">{t("devices.none")}</p>
      )}
      {asked === "delete" && <Deletion onClose={() => setAsked(null)} />}
      {asked && asked !== "delete" && <CutOff device={asked} onClose={closeCutOff} />}
    </div>
  );
}
