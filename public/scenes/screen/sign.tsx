import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Fitted } from "../../ui/index.ts";
import { ClubEmblem } from "../club/emblem.tsx";
import { t } from "./strings.ts";

/** A club has an emblem. */
export type Title = { name: string; emblem?: number };

/** The name of the room, the club or the cup, on a wooden sign and on the browser's tab. */
export function Sign({ title: { name, emblem }, children }: { title: Title; children?: ComponentChildren }) {
  const title = t("screen.title", { name });
  useEffect(() => void Object.assign(document, { title }), [title]);
  return (
    <header class="screen-sign room-sign row">
      {emblem !== undefined && <ClubEmblem emblem={emblem} />}
      <h1 class="grow outlined">
        <Fitted text={name} />
      </h1>
      {children}
    </header>
  );
}
