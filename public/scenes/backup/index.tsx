// The backup dialog, which loads when it is first opened.

import { useLayoutEffect, useState } from "preact/hooks";
import { saveFile } from "../../app/index.ts";
import { Art } from "../../art/picture.tsx";
import { listMaps } from "../../storage/map-shelf.ts";
import { listPlayed } from "../../storage/record.ts";
import { listReplays, unsavedReplays } from "../../storage/replay-shelf.ts";
import { Button, Dialog, Icon, type IconName } from "../../ui/index.ts";
import { FileButton, useAttempt, useDrop } from "../sharing/files.tsx";
import { passOn } from "../sharing/routing.ts";
import { datedName } from "../sharing/saving.ts";
import { useShelf } from "../sharing/use-shelf.ts";
import { gather, merge } from "./contents.ts";
import { readBackup, writeBackup } from "./file.ts";
import { t } from "./strings.ts";

const Count = ({ icon, name, count }: { icon: IconName; name: string; count?: number }) => (
  <li>
    <Icon name={icon} />
    {name}
    <b>{count}</b>
  </li>
);

export function BackupDialog({ file, onClose }: { file: File | null; onClose: () => void }) {
  const { things: maps, trouble } = useShelf(listMaps);
  const replays = useShelf(listReplays).things;
  const record = useShelf(listPlayed).things;
  const [busy, setBusy] = useState<"save" | "open" | null>(null);
  const [added, setAdded] = useState<Awaited<ReturnType<typeof merge>> | null>(null);
  const { refusal, attempt } = useAttempt();
  const run = async (job: typeof busy, work: () => Promise<unknown>) => {
    setAdded(null);
    setBusy(job);
    await attempt(work).finally(() => setBusy(null));
  };
  const save = () =>
    run("save", async () => saveFile(await writeBackup(await gather()), `${datedName()}.bubblebackup`));
  const open = (file: File) =>
    run("open", async () => (await passOn(file, "backup")) || setAdded(await merge(await readBackup(file))));
  useLayoutEffect(() => void (file && open(file)), [file]);
  useDrop(open);
  return (
    <Dialog class="backup" title={t("backup.title")} onClose={onClose}>
      <div class="backup-hold well">
        <Art art="backup/chest" />
        <ul class="backup-counts">
          <Count icon="map" name={t("shelf.maps")} count={maps?.length} />
          <Count
            icon="film"
            name={t("shelf.replays")}
            count={replays ? replays.length + unsavedReplays().length : undefined}
          />
          <Count icon="star" name={t("backup.record")} count={record?.length} />
          <Count icon="gear" name={t("backup.settings")} />
        </ul>
      </div>
      {added && (
        <p class="check passed" role="status">
          <Icon name="check" />
          {t(Object.values(added).some(Boolean) ? "backup.merged" : "backup.nothing-new", added)}
        </p>
      )}
      {trouble && <p class="check noted">{t("backup.partial", { trouble: t(`trouble.${trouble}`) })}</p>}
      {refusal && (
        <p class="check failed" role="alert">
          {t("backup.unchanged", { why: refusal })}
        </p>
      )}
      <p class="hint">{t("backup.about")}</p>
      <div class="dialog-buttons">
        <Button
          class="gold"
          icon="download"
          label={t("backup.save")}
          aria-busy={busy === "save"}
          onClick={() => busy ?? save()}
        />
        <FileButton class="green" label={t("backup.open")} aria-busy={busy === "open"} onFile={open} />
      </div>
    </Dialog>
  );
}
