// The code that makes another device this person's.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { learnInviteOrigin, moveLink } from "../../app/index.ts";
import { TRANSFER_MS } from "../../gen/catalogue.ts";
import { isInAppWebView } from "../../storage/web-view.ts";
import { siteOrigin } from "../../store/index.ts";
import { clockTime } from "../../strings/index.ts";
import { Button, QrCode, useAbortable } from "../../ui/index.ts";
import { deviceName } from "./devices.tsx";
import { held, loadAccount, makeTransfer, newcomer } from "./held.ts";
import { Awaiting, Code, CopyLink, useRequest, Voyage } from "./parts.tsx";
import { t } from "./strings.ts";

/** Each look for the other device costs the host four requests. The waits grow, so that a code's life has fifteen. */
const [FIRST_WAIT_MS, WAIT_SHARE] = [6000, 1 / 3];

/** Looks only while the page is in sight, and at once when the player comes back to it. */
function useLookout(code: string) {
  useAbortable(
    (signal) => {
      const start = performance.now();
      const look = () => document.hidden || loadAccount();
      const wait = () => setTimeout(round, Math.max(FIRST_WAIT_MS, (performance.now() - start) * WAIT_SHARE));
      async function round() {
        if (signal.aborted) return;
        await look();
        wait();
      }
      wait();
      document.addEventListener("visibilitychange", look, { signal });
    },
    [code],
  );
}

function useNow() {
  const [, render] = useState({});
  useEffect(() => {
    const timer = setInterval(() => render({}), 1000);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}

function Ticket({ code, leftMs, onRenew }: { code: string; leftMs: number; onRenew: () => void }) {
  const link = moveLink(siteOrigin(), code);
  useLookout(code);
  return (
    <div class="moving-page beside">
      <div class="moving-qr">
        <QrCode text={link} label={t("transfer.qr")} />
      </div>
      <div class="moving-side">
        <Voyage />
        <p class="hint">{t(isInAppWebView() ? "transfer.how-in-app" : "transfer.how")}</p>
        <Code code={code} />
        <p class="moving-time row" role="timer">
          <span class="level-bar">
            <span style={{ width: `${(100 * leftMs) / TRANSFER_MS}%` }} />
          </span>
          <span>{t("transfer.left", { time: clockTime(Math.floor(leftMs / 1000)) })}</span>
        </p>
        <div class="dialog-buttons">
          <CopyLink class="gold" link={link} />
          <Button label={t("transfer.renew")} onClick={onRenew} />
        </div>
        <p class="hint">{t("transfer.secret")}</p>
      </div>
    </div>
  );
}

export function Transfer() {
  const { trouble, run } = useRequest();
  const renew = () => run(makeTransfer);
  const [{ transfer }, joined] = [held, newcomer()];
  const leftMs = (transfer?.endsAt ?? 0) - useNow();
  useLayoutEffect(() => {
    void learnInviteOrigin();
    // One that is held may have been used since it was last shown.
    void (leftMs <= 0 || joined ? renew() : loadAccount());
  }, []);
  if (!transfer) return <Awaiting trouble={trouble} onRetry={renew} />;
  if (!joined && leftMs > 0) return <Ticket code={transfer.code} leftMs={leftMs} onRenew={renew} />;
  return (
    <div class="moving-page">
      <Voyage hasArrived={Boolean(joined)} />
      <p class="moving-news" role="status">
        {joined ? t("transfer.joined", { device: deviceName(joined) }) : t("transfer.expired")}
      </p>
      <Button
        class={joined ? "" : "gold"}
        label={t(joined ? "transfer.another" : "transfer.renew")}
        onClick={renew}
      />
    </div>
  );
}
