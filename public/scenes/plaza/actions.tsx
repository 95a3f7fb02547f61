// What can be done with a map, from its card: play, host, keep and edit.

import { useState } from "preact/hooks";
import { createRoomFor, declineInvite, enter, keepMap, openEditor, startPlaytest } from "../../app/index.ts";
import type { MapChoice, MapReport, MapSheet } from "../../gen/types.js";
import { unsignedMap } from "../../gen/wasm/bubble_page.js";
import { listMaps } from "../../storage/map-shelf.ts";
import { login, page, USUAL_RULES, user } from "../../store/index.ts";
import { rollName } from "../../strings/index.ts";
import { Button, useDownload } from "../../ui/index.ts";
import { checked } from "../editor/checker.ts";
import { faultText, textOf } from "../editor/map-text.ts";
import { NameRow } from "../login/index.tsx";
import { useShelf } from "../sharing/use-shelf.ts";
import { t } from "./strings.ts";

export type Subject = { text: string; sheet: MapSheet; choice: MapChoice };

/** The shelf holds a text only once, signed or not. So the map goes there as the editor writes it, whatever its line ends were. */
function KeepButton({ text, sheet, report }: Subject & { report: MapReport | undefined }) {
  const cleanText = (read?: MapReport) => (read?.file ? textOf(read.file) : text);
  const forms = [text, cleanText(report)].map((form) => unsignedMap(form));
  const isKept = useShelf(listMaps).things?.some((kept) => forms.includes(unsignedMap(kept.text)));
  const keep = async () => isKept || keepMap(cleanText(await checked(text).catch(() => undefined)), sheet);
  return (
    <Button
      class="purple"
      icon={isKept ? "check" : "star"}
      label={t(isKept ? "plaza.kept" : "plaza.keep")}
      onClick={keep}
    />
  );
}

/** A newcomer has a name rolled for them, so that one press plays. */
export function Actions(subject: Subject) {
  const { text, choice } = subject;
  const { busy } = page;
  const [typed, setName] = useState<string | null>(null);
  const [rolled] = useState(() => rollName(""));
  const name = typed ?? (user.settings.name || rolled);
  // The check comes with the practice room, which Play is about to need.
  const report = useDownload(() => checked(text), [text]).value;
  const fault = report?.faults[0];
  const onceNamed = async (act: () => unknown) => {
    if (!login.named) {
      declineInvite();
      await enter(name);
    }
    if (login.named) act();
  };
  const play = (event: SubmitEvent) => {
    event.preventDefault();
    void onceNamed(() => startPlaytest(choice));
  };
  return (
    <form class="map-actions" onSubmit={play}>
      {fault && <p class="check failed">{t("plaza.unplayable", { fault: faultText(fault) })}</p>}
      {!login.named && (
        <div class="map-newcomer row">
          <span class="setting-name" aria-hidden="true">
            {t("plaza.your-name")}
          </span>
          <NameRow name={name} onChange={setName} />
        </div>
      )}
      <Button
        type="submit"
        class="gold big"
        icon="play"
        label={t("plaza.play")}
        data-main={fault ? undefined : true}
        disabled={Boolean(fault)}
        aria-busy={busy === "practice"}
      />
      <Button
        class="green"
        icon="plus"
        label={t("plaza.host")}
        disabled={Boolean(fault)}
        aria-busy={busy === "create"}
        onClick={() => onceNamed(() => createRoomFor({ rules: USUAL_RULES, map: choice }))}
      />
      <KeepButton {...subject} report={report} />
      <Button
        icon="brush"
        label={t("plaza.edit")}
        data-main={fault ? true : undefined}
        onClick={() => onceNamed(() => openEditor(new File([text], "map.txt")))}
      />
    </form>
  );
}
