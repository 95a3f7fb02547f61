// A map's card: its picture, name and maker, and then what can be done with it.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { learnInviteOrigin, openPlaza, reportOn } from "../../app/index.ts";
import { Art } from "../../art/picture.tsx";
import { page, siteOrigin } from "../../store/index.ts";
import { inMyLanguage } from "../../strings/index.ts";
import { Button, Fitted, Thumbnail } from "../../ui/index.ts";
import { LinkDialog } from "../sharing/link-dialog.tsx";
import { Actions, type Subject } from "./actions.tsx";
import { Awning } from "./stall.tsx";
import { t } from "./strings.ts";

const PICTURE_PX = 300;

export function ShareButton({ name, path }: { name: string; path: string }) {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => void (navigator.onLine && learnInviteOrigin()), []);
  return (
    <>
      <Button
        class="dark"
        icon="link"
        label={t("plaza.share")}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <LinkDialog
          title={t("plaza.share-title")}
          name={name}
          url={siteOrigin() + path}
          text={t("plaza.share-text", { name })}
          hint={t("plaza.share-hint")}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

/** For whoever came by a link, and so not through the square. */
export function ToSquare({ isMain }: { isMain?: boolean }) {
  return (
    <Button
      class={isMain ? "gold" : "plaza-more"}
      icon="map"
      label={t("plaza.browse")}
      data-main={isMain}
      onClick={() => openPlaza()}
    />
  );
}

type Props = Subject & {
  name: string;
  maker: ComponentChildren;
  /** Tags, after that of its kind. */
  marks?: ComponentChildren;
  /** Lines beneath its idea. */
  notes?: ComponentChildren;
  /** Lesser buttons, beneath the four. */
  children?: ComponentChildren;
};

export function MapCard({ name, maker, marks, notes, children, ...subject }: Props) {
  const {
    kind,
    idea: [chinese, english],
  } = reportOn(subject.text);
  const idea = inMyLanguage([chinese || english, english || chinese]);
  return (
    <>
      <article class="map-stall frame">
        <Art art="plaza/planter" class="map-planter" />
        <Art art="plaza/planter" class="map-planter mirrored" />
        <Awning of={subject.sheet.name} />
        <div class="panel">
          <div class="map-picture">
            <Thumbnail sheet={subject.sheet} width={PICTURE_PX} />
          </div>
          <div class="map-words column">
            <h1>
              <Fitted text={name} />
            </h1>
            {maker}
          </div>
          <div class="map-about column">
            <p class="map-marks row">
              <span class="tag">{t(`plaza.kind-${kind ?? "plain"}`)}</span>
              {marks}
            </p>
            {idea && <p class="map-idea hint">{idea}</p>}
            {notes}
          </div>
          <Actions {...subject} />
          <div class="map-extras row">{children}</div>
        </div>
      </article>
      {page.plaza[0]?.kind !== "square" && <ToSquare />}
    </>
  );
}

export const MakerLine = ({ name, children }: { name?: string | null; children?: ComponentChildren }) => (
  <p class="map-maker row">
    <Fitted text={name ? t("plaza.by", { name }) : t("plaza.by-nobody")} names={name ? [name] : []} />
    {children}
  </p>
);
