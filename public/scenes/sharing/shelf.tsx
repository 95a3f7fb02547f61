// A wooden shelf, and the things that stand on it. It must not know what they are.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { MapSheet } from "../../gen/types.js";
import { EmptyBay } from "../../scenery/empty-bay.tsx";
import type { ShelfTrouble } from "../../store/index.ts";
import { currentLanguage } from "../../strings/index.ts";
import { Button, currentLayout, Fitted, Thumbnail } from "../../ui/index.ts";
import { t } from "./strings.ts";

/** A thing's picture on a phone, where two stand side by side. */
const SMALL_PICTURE_PX = 130;

/** What has been deleted keeps its place, to be brought back, for as long as the shelf is in view. */
export function useDeleted<Thing extends { id: string }>(
  things: Thing[] | null,
  timeOf: (thing: Thing) => number,
) {
  const [deleted, setDeleted] = useState<Thing[]>([]);
  const others = (list: Thing[], { id }: Thing) => list.filter((one) => one.id !== id);
  const standing = new Set(things?.map(({ id }) => id));
  const gone = deleted.filter(({ id }) => !standing.has(id));
  return {
    all: [...(things ?? []), ...gone].sort((a, b) => timeOf(b) - timeOf(a)),
    isDeleted: ({ id }: Thing) => !standing.has(id),
    remember: (thing: Thing) => setDeleted((list) => [...others(list, thing), thing]),
  };
}

/** Returns the way to stop watching. */
function whenSeen(element: Element | null | undefined, onSeen: () => void) {
  const observer = new IntersectionObserver((entries) => {
    if (entries.some(({ isIntersecting }) => isIntersecting)) onSeen();
  });
  if (element) observer.observe(element);
  return () => observer.disconnect();
}

/** Whether the element has come into view: a shelf holds far more than is worth drawing at once. */
export function useSeen() {
  const element = useRef<HTMLLIElement>(null);
  const [seen, setSeen] = useState(false);
  useLayoutEffect(() => whenSeen(element.current, () => setSeen(true)), []);
  return { element, seen };
}

/** Such as "5/1 21:30", or with the year in place of the hour once that has passed. */
export function dateText(time: number) {
  const date = new Date(time);
  const detail =
    date.getFullYear() === new Date().getFullYear()
      ? ({ hour: "2-digit", minute: "2-digit", hourCycle: "h23" } as const)
      : ({ year: "numeric" } as const);
  return date.toLocaleString(currentLanguage(), { month: "short", day: "numeric", ...detail });
}

export function Shelf({
  label,
  trouble,
  note,
  whenEmpty,
  onEnd,
  children,
}: {
  label: string;
  trouble: ShelfTrouble | null;
  /** Above the things. */
  note?: ComponentChildren;
  /** Null while it is not known to be. */
  whenEmpty: string | null;
  /** The last thing has come into view. */
  onEnd?: () => void;
  children: ComponentChildren[];
}) {
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => onEnd && whenSeen(list.current?.lastElementChild, onEnd));
  return (
    <div class="shelf deep well scrolls" role="group" aria-label={label} tabindex={0}>
      {trouble && <p class="check failed">{t(`trouble.${trouble}`)}</p>}
      {note}
      {children.length > 0 && (
        <ul ref={list} class="shelf-things">
          {children}
        </ul>
      )}
      {children.length === 0 && whenEmpty !== null && (
        <div class="shelf-empty">
          <EmptyBay />
          <p class="dialog-text">{whenEmpty}</p>
        </div>
      )}
    </div>
  );
}

/** A picture standing on the plank, its name on the plank's edge, and beneath it a note and its buttons. */
export function Thing({
  sight,
  name,
  picture,
  marks,
  plate,
  note,
  chosen,
  onOpen,
  onRestore,
  children,
}: {
  sight: ReturnType<typeof useSeen>;
  name: string;
  picture: MapSheet | null;
  /** Over the picture. */
  marks?: ComponentChildren;
  /** In place of the name. */
  plate?: ComponentChildren;
  note: string;
  chosen?: boolean;
  onOpen: () => void;
  /** Given once it is deleted. */
  onRestore?: (() => void) | null;
  children?: ComponentChildren;
}) {
  const undo = useRef<HTMLDivElement>(null);
  const deleted = Boolean(onRestore);
  const width = currentLayout() === "wide" ? undefined : SMALL_PICTURE_PX;
  // The button that had the focus has just gone.
  useLayoutEffect(() => {
    if (deleted) undo.current?.querySelector("button")?.focus();
  }, [deleted]);
  return (
    <li ref={sight.element} class={`thing ${deleted ? "deleted" : ""}`}>
      <div class="thing-frame">
        <button
          type="button"
          class="thing-picture"
          aria-label={name}
          aria-current={chosen}
          disabled={deleted}
          onClick={onOpen}
        >
          {sight.seen && picture ? <Thumbnail sheet={picture} width={width} /> : <span class="thing-blank" />}
        </button>
        {deleted ? <span class="thing-mark tag red">{t("shelf.deleted")}</span> : marks}
      </div>
      <div class="thing-plank">
        {plate || (
          <span class="thing-plate" aria-hidden="true">
            <Fitted text={name} />
          </span>
        )}
      </div>
      <p class="thing-note">{note}</p>
      <div ref={undo} class="thing-buttons">
        {onRestore ? (
          <Button class="gold" icon="undo" label={t("shelf.restore")} onClick={onRestore} />
        ) : (
          children
        )}
      </div>
    </li>
  );
}
