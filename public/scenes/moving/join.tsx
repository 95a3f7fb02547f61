// The other side: a code is typed or has come in a link, and this device becomes its owner's once the player has said yes.

import { useLayoutEffect, useState } from "preact/hooks";
import { closeMoving, moveCodeIn, moveLink } from "../../app/index.ts";
import { join, lookUp, type Owner } from "../../app/sync/joining.ts";
import { isInAppWebView } from "../../storage/web-view.ts";
import { account, page, visit } from "../../store/index.ts";
import { Button, Field, Sentence, submitText } from "../../ui/index.ts";
import { whyText } from "../sharing/kept.tsx";
import { CopyLink, Failure, useRequest, Voyage } from "./parts.tsx";
import { t } from "./strings.ts";

function About({ what, name }: { what: "join.question" | "join.welcome"; name: string | null }) {
  const shown = name ?? t("join.unnamed");
  return (
    <p class="moving-news" role="status">
      <Sentence text={t(what, { name: shown })} names={[shown]} />
    </p>
  );
}

export const Welcome = ({ name }: { name: string | null }) => (
  <div class="moving-page">
    <Voyage hasArrived />
    <About what="join.welcome" name={name} />
    <p class="hint">
      {account.trouble ? t("join.pending", { why: whyText(account.trouble) }) : t("join.done")}
    </p>
    <Button class="gold" icon="play" label={t("join.play")} data-main onClick={closeMoving} />
  </div>
);

function Consent({ owner, onCancel }: { owner: Owner; onCancel: () => void }) {
  const { code, name } = owner;
  const { isBusy, trouble, run } = useRequest();
  const [hasJoined, setJoined] = useState(false);
  const agree = async () => (await run(() => join(owner))) && setJoined(true);
  if (hasJoined) return <Welcome name={name} />;
  return (
    <div class="moving-page consent">
      <Voyage />
      <About what="join.question" name={name} />
      <p class="hint">
        {t("join.merges")} {visit.inside && t("join.leaves")}
      </p>
      {trouble ? <Failure trouble={trouble} /> : <p class="check noted">{t("join.warning")}</p>}
      <div class="dialog-buttons">
        <Button label={t("cancel")} data-main disabled={isBusy} onClick={onCancel} />
        <Button class="gold" icon="check" label={t("join.yes")} aria-busy={isBusy} onClick={agree} />
      </div>
      {isInAppWebView() && (
        <div class="moving-aside row">
          <p class="hint">{t("join.in-app")}</p>
          <CopyLink
            class="small dark"
            link={moveLink(location.origin, code.normalize("NFKC").replace(/\W/g, ""))}
          />
        </div>
      )}
    </div>
  );
}

/** @param given the code of a link, or nothing */
export function Join({ given = "" }: { given?: string }) {
  const { isBusy, trouble, run } = useRequest();
  const [text, setText] = useState(given);
  const [owner, setOwner] = useState<(Owner & { isMe: boolean }) | null>(null);
  const ask = async (typed: string) => {
    const code = moveCodeIn(typed) ?? typed;
    setOwner(null);
    const found = await run(() => lookUp(code));
    if (found) setOwner(found);
  };
  useLayoutEffect(() => void (given && ask(given)), []);
  if (owner && !owner.isMe)
    return <Consent owner={owner} onCancel={given ? closeMoving : () => setOwner(null)} />;
  return (
    <form class="moving-page" onSubmit={submitText(ask)}>
      <Voyage />
      <p class="hint">{t("join.how")}</p>
      <div class="moving-field row">
        <Field
          data-main
          autofocus={!given && page.device === "keyboard"}
          value={text}
          label={t("join.field")}
          placeholder={t("join.field")}
          aria-invalid={trouble === "not-a-code" || trouble === "wrong-code"}
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
          maxlength={300}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <Button type="submit" class="gold" label={t("join.next")} aria-busy={isBusy} />
      </div>
      <Failure trouble={trouble} />
      {owner && (
        <p class="check noted" role="alert">
          {t("join.own")}
        </p>
      )}
    </form>
  );
}
