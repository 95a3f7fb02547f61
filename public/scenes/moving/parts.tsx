// What the pages of the dialog share.

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { copyQuietly } from "../../app/index.ts";
import type { Outcome } from "../../app/sync/account.ts";
import { Art } from "../../art/picture.tsx";
import { portraitUrl } from "../../figures/index.ts";
import { isInAppWebView } from "../../storage/web-view.ts";
import { type account, user } from "../../store/index.ts";
import { currentLanguage } from "../../strings/index.ts";
import { Button, Dialog } from "../../ui/index.ts";
import { whyText } from "../sharing/kept.tsx";
import { BackupButton } from "../storage/index.tsx";
import { t } from "./strings.ts";

/** One request at a time, however often its button is pressed. `run` gives the value, or else sets `trouble`. */
export function useRequest() {
  const [state, setState] = useState({ isBusy: false, trouble: null as typeof account.trouble });
  const isRunning = useRef(false);
  async function run<T>(request: () => Promise<Outcome<T>>) {
    if (isRunning.current) return undefined;
    isRunning.current = true;
    setState({ isBusy: true, trouble: null });
    const { value, trouble = null } = await request();
    isRunning.current = false;
    setState({ isBusy: false, trouble });
    return value;
  }
  return { ...state, run };
}

export const Failure = ({ trouble }: { trouble: typeof account.trouble }) =>
  trouble && (
    <p class="check failed" role="alert" data-code={trouble}>
      {whyText(trouble)}
    </p>
  );

/** In the place of what the server has yet to give. A backup needs no server, but an app may not be able to save one. */
export function Awaiting({ trouble, onRetry }: { trouble: typeof account.trouble; onRetry: () => void }) {
  return (
    <div class="moving-page">
      <Voyage />
      <Failure trouble={trouble} />
      {trouble ? (
        <div class="dialog-buttons">
          <Button class="gold" label={t("retry")} onClick={onRetry} />
          {!isInAppWebView() && <BackupButton />}
        </div>
      ) : (
        <p class="row" role="status">
          <span class="spinner" />
          {t("notice.loading")}
        </p>
      )}
    </div>
  );
}

/** Asks before something that cannot be undone. The focus starts on the way out. */
export function Question(props: {
  title: string;
  yes: string;
  request: ReturnType<typeof useRequest>;
  onYes: () => void;
  onClose: () => void;
  children: ComponentChildren;
}) {
  const { title, yes, request, onYes, onClose, children } = props;
  return (
    <Dialog title={title} onClose={onClose}>
      <p class="dialog-text">{children}</p>
      <Failure trouble={request.trouble} />
      <div class="dialog-buttons">
        <Button label={t("cancel")} data-main onClick={onClose} />
        <Button class="red" label={yes} aria-busy={request.isBusy} onClick={onYes} />
      </div>
    </Dialog>
  );
}

/** It says its outcome in place: the usual notice would advise sending the link to a friend. */
export function CopyLink({ link, class: classes }: { link: string; class: string }) {
  const [last, setLast] = useState({ link: "", worked: false });
  const [isCopied, hasFailed] = [true, false].map((worked) => last.link === link && last.worked === worked);
  return (
    <>
      <Button
        class={classes}
        icon={isCopied ? "check" : "link"}
        label={t(isCopied ? "link.copied" : "link.copy")}
        onClick={async () => setLast({ link, worked: await copyQuietly(link) })}
      />
      {hasFailed && (
        <p class="moving-link hint" role="alert">
          {t("link.failed")}{" "}
          <span class="invite-link" translate={false}>
            {link}
          </span>
        </p>
      )}
    </>
  );
}

/** Four letters each for a transfer code, and five for a card's. */
export const groupsOf = (code: string) => code.match(code.length % 5 === 0 ? /.{5}/g : /.{4}/g) ?? [];

export function Code({ code }: { code: string }) {
  const groups = groupsOf(code).map((group) => [<span>{group}</span>, " "]);
  return (
    <p class="moving-code" translate={false}>
      {groups}
    </p>
  );
}

export const dayText = (time: number) =>
  new Date(time).toLocaleDateString(currentLanguage(), { dateStyle: "long" });

export const myCharacter = () => (user.settings.character === "random" ? "baobao" : user.settings.character);

/** The player floats from one device to another in a bubble, or cheers between the two. */
export function Voyage({ hasArrived = false }: { hasArrived?: boolean }) {
  return (
    <div class="voyage" data-arrived={String(hasArrived)} aria-hidden="true">
      <Art art="moving/computer" />
      <div class="voyager">
        <Art art={hasArrived ? "result/rays" : "app/bubble"} class="voyager-aura" />
        <img src={portraitUrl(myCharacter(), 0, hasArrived ? "win" : "idle")} alt="" />
      </div>
      <Art art="moving/phone" />
    </div>
  );
}
