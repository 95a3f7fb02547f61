// The recovery card: making one, keeping it, and replacing it.

import { useState } from "preact/hooks";
import { noteTold, saveFile } from "../../app/index.ts";
import { Art } from "../../art/picture.tsx";
import type { Account } from "../../gen/types.js";
import { isInAppWebView } from "../../storage/web-view.ts";
import { siteOrigin } from "../../store/index.ts";
import { currentLanguage } from "../../strings/index.ts";
import { Button, Icon, Missing } from "../../ui/index.ts";
import { usePicture } from "../sharing/picture.tsx";
import { drawCard } from "./card-picture.ts";
import { makeCard } from "./held.ts";
import { Code, dayText, Failure, groupsOf, Question, useRequest } from "./parts.tsx";
import { t } from "./strings.ts";

/** An <img>, which an app's web view saves at a long press. */
export function NewCard({ code, madeAt }: { code: string; madeAt: number }) {
  const site = siteOrigin();
  const { value: picture, failures } = usePicture(
    () => drawCard(code, madeAt, site),
    [code, site, currentLanguage()],
  );
  const save = () => picture && saveFile(picture.blob, `${t("game.name")} ${t("card.title")}.jpg`);
  return (
    <div class="moving-page beside made-card">
      {failures > 0 ? (
        <div class="moving-side">
          <Missing part="qr-code" />
          <Code code={code} />
        </div>
      ) : (
        <div class="card-picture">
          {picture && <img src={picture.url} alt={`${t("card.title")} ${groupsOf(code).join(" ")}`} />}
        </div>
      )}
      <div class="moving-side">
        <p class="moving-news" role="status">
          {t("card.once")}
        </p>
        {isInAppWebView() ? (
          <p class="notice long-press">
            <Icon name="download" />
            {t("card.long-press")}
          </p>
        ) : (
          <Button
            class="gold"
            icon="download"
            label={t("card.save")}
            data-main
            aria-busy={!picture}
            onClick={save}
          />
        )}
        <p class="hint">{t("card.secret")}</p>
      </div>
    </div>
  );
}

export function Card({ cardMadeAt }: Account) {
  const request = useRequest();
  const [isAsking, setAsking] = useState(false);
  const make = async () => (await request.run(makeCard)) && noteTold("card");
  return (
    <div class="moving-page">
      <Art art="backup/chest" class="moving-chest" />
      <p class="dialog-text">{t("card.about")}</p>
      {cardMadeAt === null ? (
        <>
          <Failure trouble={request.trouble} />
          <Button
            class="gold"
            icon="star"
            label={t("card.make")}
            data-main
            aria-busy={request.isBusy}
            onClick={make}
          />
        </>
      ) : (
        <>
          <p class="hint">{t("card.exists", { date: dayText(cardMadeAt) })}</p>
          <Button label={t("card.replace")} onClick={() => setAsking(true)} />
        </>
      )}
      {isAsking && (
        <Question
          title={t("card.title")}
          yes={t("card.replace")}
          request={request}
          onYes={make}
          onClose={() => setAsking(false)}
        >
          {t("card.voids")}
        </Question>
      )}
    </div>
  );
}
