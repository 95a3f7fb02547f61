// The little of the shelves that any scene may show: a word on what is at risk, and the ways to another device and to the backup.

import { closeBackup, closeMoving, dismissRisk, openBackup, openMoving, wasTold } from "../../app/index.ts";
import { account, currentScene, isOnBoard, login, page } from "../../store/index.ts";
import { Button, CrossButton } from "../../ui/index.ts";
import { BackupDialog, MovingDialog, Reminder } from "../late.tsx";
import { saveMapFile, saveReplayFile } from "../sharing/saving.ts";
import { t } from "./strings.ts";

const isAtLeisure = () => login.named && currentScene() !== "match";

/** It waits for an answer, but is in nobody's way, and keeps out of a match. */
export function RiskNotice() {
  const risk = page.atRisk;
  if (!isAtLeisure() || !risk) return null;
  const isFile = "content" in risk;
  const rescue = () => {
    dismissRisk();
    if (isFile) void (risk.kind === "map" ? saveMapFile : saveReplayFile)(risk.content, risk.map);
    else openBackup();
  };
  return (
    <p class="notice risk" data-code={risk.kind}>
      <span class="grow">
        {t(`risk.${risk.kind}`, "trouble" in risk ? { trouble: t(`trouble.${risk.trouble}`) } : {})}
      </span>
      {"trouble" in risk ? (
        <Button
          class="small green"
          icon={isFile ? "download" : "chest"}
          label={t(isFile ? "risk.save" : "backup.button")}
          onClick={rescue}
        />
      ) : (
        <MoveButton class="small green" />
      )}
      <CrossButton class="small red" label={t("close")} onClick={dismissRisk} />
    </p>
  );
}

/** Their code is fetched only when there may be something to say. The lobby has a place for them that covers nothing. */
export function Reminders({ place }: { place: "lobby" | "afloat" }) {
  const scene = currentScene();
  if (isOnBoard() || page.cup || (place === "lobby") !== (scene === "lobby")) return null;
  const mayOffer = (scene === "lobby" || scene === "result") && account.isOnServer && !wasTold("card");
  return account.movedTo || mayOffer ? <Reminder place={place} /> : null;
}

export function Backup() {
  const { backup } = page;
  if (!isAtLeisure() || !backup) return null;
  return <BackupDialog file={backup.file} onClose={closeBackup} />;
}

export function Moving() {
  const { moving } = page;
  if (currentScene() === "match" || !moving) return null;
  return <MovingDialog moving={moving} onClose={closeMoving} />;
}

export function MoveButton({ class: classes = "green" }: { class?: string }) {
  const open = () => {
    if (page.atRisk && !("trouble" in page.atRisk)) dismissRisk();
    openMoving("transfer");
  };
  return (
    <Button class={classes} icon="phone" label={t("moving.title")} aria-haspopup="dialog" onClick={open} />
  );
}

export function BackupButton({ label = t("backup.button") }: { label?: string }) {
  return (
    <Button class="purple" icon="chest" label={label} aria-haspopup="dialog" onClick={() => openBackup()} />
  );
}

/** A row of the settings. */
export function ThingsSetting() {
  if (currentScene() === "match") return null;
  return (
    <div class="setting">
      <span class="setting-name">{t("backup.setting")}</span>
      <div class="things-buttons">
        {login.named && <MoveButton />}
        {login.named && <BackupButton label={t("backup.title")} />}
        <Button
          class="dark"
          label={t("moving.privacy")}
          aria-haspopup="dialog"
          onClick={() => openMoving("privacy")}
        />
      </div>
    </div>
  );
}
