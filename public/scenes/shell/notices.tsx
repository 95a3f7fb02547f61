// What the page says about trouble: a passing notice, a banner while it lasts, or a dialog that wants an answer.

import {
  cancelPractice,
  dismissInterruption,
  joinAsNewPlayer,
  leaveRoom,
  readmitMember,
  reopenResult,
  retryNow,
  startPractice,
} from "../../app/index.ts";
import {
  downloads,
  LANGUAGES,
  type Notice,
  page,
  retryDownloads,
  type Trouble,
  visit,
} from "../../store/index.ts";
import { t, troubleText } from "../../strings/index.ts";
import { Alert, Button, missingText } from "../../ui/index.ts";
import { ControllerOffer } from "../late.tsx";
import { headline } from "../result/words.ts";
import { Reminders, RiskNotice } from "../storage/index.tsx";
import { refusalText } from "./refusals.ts";

/** These stop online play for a long time. */
const LASTING: (Trouble | null)[] = ["maintenance", "over-budget", "over-quota"];

function PracticeOffer({ trouble, class: classes }: { trouble: Trouble | null; class: string }) {
  if (!LASTING.includes(trouble)) return null;
  return <Button class={classes} icon="bot" label={t("notice.practise")} onClick={() => startPractice()} />;
}

function Passing({ notice }: { notice: Notice }) {
  const { room } = visit;
  const last = visit.lastResult;
  const { code, members: [member] = [] } = notice;
  switch (code) {
    case "copied":
    case "replay-paused":
    case "now-a-club":
    case "rolled-names":
    case "sofa-full":
      return <>{t(`notice.${code}`)}</>;
    case "no-language": {
      const { tag, missing, retry } = LANGUAGES[notice.language ?? "en"];
      return (
        <>
          <span class="language-name" lang={tag}>
            {missing}
          </span>
          <Button class="small gold language-name" lang={tag} label={retry} onClick={retryDownloads} />
        </>
      );
    }
    case "operator":
      return <bdi>{t("chat.notice", { text: notice.text ?? "" })}</bdi>;
    case "last-result":
      return (
        <>
          <span>{last && t("notice.last-result", { headline: headline(last) })}</span>
          <Button class="small gold" label={t("notice.look")} onClick={reopenResult} />
        </>
      );
    case "member-removed":
      return (
        <>
          <span>{t("notice.member-removed")}</span>
          {room?.removed.some(({ id }) => id === member) && (
            <Button class="small gold" label={t("notice.undo")} onClick={() => readmitMember(member)} />
          )}
        </>
      );
    default:
      return (
        <>
          <span>{refusalText({ ...notice, code }, room)}</span>
          <PracticeOffer trouble={code} class="small gold" />
        </>
      );
  }
}

export function Notices() {
  const { notice } = page;
  const { link } = visit;
  const [missing] = downloads.missing;
  const outside = !visit.room;
  const joining = outside && link.status === "connecting";
  const retry = (action: () => unknown) => <Button class="small gold" label={t("retry")} onClick={action} />;
  return (
    <div class="notices" role="status">
      {missing && (
        <p class="notice">
          {missingText(missing.part)}
          {retry(retryDownloads)}
          {page.busy === "practice" && <Button class="small" label={t("cancel")} onClick={cancelPractice} />}
        </p>
      )}
      {joining && (
        <p class="notice patient">
          <span class="spinner" />
          {t("notice.connecting")}
        </p>
      )}
      {link.status === "retrying" && (
        <p class="notice">
          <span class="spinner" />
          <span>
            {t("notice.reconnecting")} {link.trouble && troubleText(link.trouble)}
          </span>
          <PracticeOffer trouble={link.trouble} class="small gold" />
          {retry(retryNow)}
          {outside && <Button class="small" label={t("cancel")} onClick={leaveRoom} />}
        </p>
      )}
      {visit.featured && page.device === "touch" && <ControllerOffer />}
      <RiskNotice />
      <Reminders place="afloat" />
      {notice && (
        <p class="notice" key={notice} data-code={notice.code}>
          <Passing notice={notice} />
        </p>
      )}
    </div>
  );
}

export function Interruption() {
  const { interruption } = page;
  if (!interruption) return null;
  const { code } = interruption;
  return (
    <Alert title={t("interruption.title")} text={troubleText(code)} code={code} onClose={dismissInterruption}>
      {code === "replaced" && (
        <Button class="gold" label={t("interruption.rejoin")} onClick={joinAsNewPlayer} />
      )}
      <PracticeOffer trouble={code} class="gold" />
      <Button label={t("ok")} onClick={dismissInterruption} />
    </Alert>
  );
}
