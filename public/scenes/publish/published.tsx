// A map that is on the plaza: its link, and if it has only just arrived, a celebration.

import { useEffect, useState } from "preact/hooks";
import { canShare, copyText, openPlaza, reportOn, shareText } from "../../app/index.ts";
import { learnInviteOrigin } from "../../app/invite.ts";
import { audio } from "../../audio/index.ts";
import type { PlazaMap } from "../../gen/types.js";
import { Celebration } from "../../scenery/celebration.tsx";
import { page, siteOrigin } from "../../store/index.ts";
import { Button, Dialog, type DialogProps, Thumbnail } from "../../ui/index.ts";
import { nameOf } from "../plaza/stall.tsx";
import { MyMaps, Standing } from "./mine.tsx";
import { t } from "./strings.ts";

export function Published({
  map,
  isFresh = false,
  onClose,
}: DialogProps & { map: PlazaMap; isFresh?: boolean }) {
  const { id, text, state, revision } = map;
  const [showsMine, showMine] = useState(false);
  const isFestive = isFresh && state !== "hidden";
  useEffect(() => {
    void learnInviteOrigin();
    if (isFestive) audio.effect("win");
  }, []);
  if (showsMine) return <MyMaps onClose={onClose} />;
  const [name, url] = [nameOf(map), `${siteOrigin()}/?map=${id}`];
  const isCopied = page.notice?.code === "copied";
  const picture = <Thumbnail sheet={reportOn(text).sheet} />;
  const cheer = t(state === "waiting" ? "done.sent" : revision > 1 ? "done.updated" : "done.published");
  const visit = () => {
    onClose();
    openPlaza({ kind: "map", id });
  };
  return (
    <Dialog class="published" title={t("publish.title")} onClose={onClose}>
      <div class="published-show">
        {isFestive ? (
          <Celebration outcome="win" title={cheer}>
            {picture}
          </Celebration>
        ) : (
          picture
        )}
      </div>
      <div class="published-ways column">
        <p class="dialog-text" role="status">
          {t(state === "listed" && !isFresh ? "done.already" : `done.${state}`, { name })}
        </p>
        {!isFresh && <Standing map={map} />}
        <input
          class="field"
          readonly
          aria-label={t("done.link")}
          value={url}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <div class="dialog-buttons">
          <Button
            class="gold"
            icon={isCopied ? "check" : "link"}
            label={t("room.copy")}
            data-main
            autofocus
            onClick={() => copyText(url)}
          />
          {canShare() && (
            <Button
              class="green"
              icon="send"
              label={t("room.share")}
              onClick={() => shareText({ title: name, text: t("done.share-text", { name }), url }, url)}
            />
          )}
        </div>
        <div class="dialog-buttons">
          <Button class="dark" icon="eye" label={t("done.see")} onClick={visit} />
          <Button class="dark" icon="map" label={t("plaza.mine")} onClick={() => showMine(true)} />
        </div>
      </div>
    </Dialog>
  );
}
