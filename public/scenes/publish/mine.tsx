// A maker's own maps on the plaza, and how each is doing. The server has the list, so it is the same on all their devices.

import { useState } from "preact/hooks";
import { reportOn } from "../../app/index.ts";
import { editPublished, lookAtMine, withdraw } from "../../app/publish/index.ts";
import type { PlazaMap } from "../../gen/types.js";
import { EmptyBay } from "../../scenery/empty-bay.tsx";
import { siteOrigin } from "../../store/index.ts";
import { troubleText } from "../../strings/index.ts";
import { Button, Dialog, type DialogProps, Fitted, Thumbnail, useDownload } from "../../ui/index.ts";
import { ActionButton } from "../club/action.tsx";
import { Marks, nameOf } from "../plaza/stall.tsx";
import { LinkDialog } from "../sharing/link-dialog.tsx";
import { dateText, useSeen } from "../sharing/shelf.tsx";
import { t } from "./strings.ts";

const TONES = { listed: "green", waiting: "", hidden: "red" };

export const Standing = ({ map }: { map: PlazaMap }) => (
  <p class="map-standing">
    <span class={`tag ${TONES[map.state]}`}>{t(`state.${map.state}`)}</span>
    <Marks map={map} />
    <span class="hint">{`${t("plaza.plays", { count: map.plays })} · ${t("mine.likes", { count: map.likes })}`}</span>
  </p>
);

type RowProps = { map: PlazaMap; onShare: () => void; onEdit: () => void; onGone: () => void };

function Row({ map, onShare, onEdit, onGone }: RowProps) {
  const { element, seen } = useSeen();
  const { text, state, updatedAt, publishedAt } = map;
  const name = nameOf(map);
  const takeBack = async () => {
    const trouble = await withdraw(map);
    if (!trouble) onGone();
    return trouble;
  };
  const time = dateText(updatedAt ?? publishedAt ?? 0);
  return (
    <li ref={element} class="my-map well">
      {seen ? <Thumbnail sheet={reportOn(text).sheet} /> : <span class="thing-blank" />}
      <div class="column">
        <h3>
          <Fitted text={name} />
        </h3>
        <Standing map={map} />
        <p class="hint">
          {state === "listed"
            ? t(map.revision > 1 ? "mine.updated" : "mine.published", { time })
            : t(`mine.${state}`)}
        </p>
      </div>
      <div class="my-map-buttons">
        {state === "listed" && <Button class="gold" icon="link" label={t("plaza.share")} onClick={onShare} />}
        <Button icon="pencil" label={t("mine.edit")} onClick={onEdit} />
        <ActionButton
          class="red"
          icon="trash"
          label={t("mine.withdraw")}
          question={t("mine.withdraw-ask", { name })}
          action={takeBack}
        />
      </div>
    </li>
  );
}

/** `onEdit` is called once a map has been handed to the editor. */
export function MyMaps({ onClose, onEdit = onClose }: DialogProps & { onEdit?: () => void }) {
  const [looks, setLooks] = useState(0);
  const [shared, share] = useState<PlazaMap>();
  const { value: mine, trouble } = useDownload(lookAtMine, [looks]).value ?? {};
  const lookAgain = () => setLooks(looks + 1);
  const edit = async (map: PlazaMap) => {
    await editPublished(map);
    onEdit();
  };
  return (
    <Dialog class="my-maps" title={t("plaza.mine")} onClose={onClose}>
      {!mine && !trouble && <span class="spinner" />}
      {trouble && (
        <>
          <p class="dialog-text" role="alert">
            {troubleText(trouble)}
          </p>
          <div class="dialog-buttons">
            <Button class="gold" label={t("retry")} onClick={lookAgain} />
          </div>
        </>
      )}
      {mine?.isBarred && <p class="club-trouble">{t("unpublished.barred")}</p>}
      {mine?.maps.length === 0 && (
        <div class="shelf-empty">
          <EmptyBay />
          <p class="dialog-text">{t("mine.none")}</p>
        </div>
      )}
      {mine && mine.maps.length > 0 && (
        <>
          <p class="row hint">
            <span class="grow">{t("mine.about")}</span>
            <span class="tag">{`${mine.maps.length} / ${mine.limit}`}</span>
          </p>
          <ul class="my-map-list">
            {mine.maps.map((map) => (
              <Row
                key={map.id}
                map={map}
                onShare={() => share(map)}
                onEdit={() => edit(map)}
                onGone={lookAgain}
              />
            ))}
          </ul>
        </>
      )}
      {shared && (
        <LinkDialog
          title={t("plaza.share")}
          name={nameOf(shared)}
          url={`${siteOrigin()}/?map=${shared.id}`}
          text={t("done.share-text", { name: nameOf(shared) })}
          hint={t("plaza.share-hint")}
          onClose={() => share(undefined)}
        />
      )}
    </Dialog>
  );
}
