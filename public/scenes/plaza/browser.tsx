// Looking through the plaza: the filters, and the stalls that they find. The square and the picker both show it.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Browsing } from "../../app/plaza/browsing.ts";
import type { MapKind, PlazaMap, PlazaSort } from "../../gen/types.js";
import { Button, Choice, Field } from "../../ui/index.ts";
import { NAME_CHARS } from "../editor/map-text.ts";
import { Failure, Signpost, useRetry, Waiting } from "./signpost.tsx";
import { Stall } from "./stall.tsx";
import { t } from "./strings.ts";

const ORDERS: PlazaSort[] = ["featured", "new", "popular"];
const KINDS: (MapKind | undefined)[] = [undefined, "plain", "raid", "stage"];
/** A pause in typing that is taken for the end of a word. */
const TYPING_MS = 350;

type Props = { browsing: Browsing };

/** An input method's letters are no word yet, so nothing is sought until it has made one. */
function Search({ browsing }: Props) {
  const form = useRef<HTMLFormElement>(null);
  const timer = useRef(0);
  const { search } = browsing.filter;
  const field = () => form.current?.querySelector("input");
  const stop = () => clearTimeout(timer.current);
  const seek = () => browsing.change({ search: field()?.value.trim() ?? "" });
  const typed = (isComposing: boolean) => {
    stop();
    if (!isComposing) timer.current = window.setTimeout(seek, TYPING_MS);
  };
  // The field is its typist's. It is written to only when the search was changed from elsewhere.
  useLayoutEffect(() => {
    const input = field();
    if (input && input.value.trim() !== search) input.value = search;
  }, [search]);
  useLayoutEffect(() => {
    field()?.addEventListener("compositionend", () => typed(false));
    return stop;
  }, []);
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    stop();
    seek();
    // A phone's keyboard would cover what is found.
    if (matchMedia("(pointer: coarse)").matches) field()?.blur();
  };
  return (
    <form ref={form} class="plaza-search" onSubmit={submit}>
      <Field
        type="search"
        label={t("plaza.search")}
        placeholder={t("plaza.search")}
        maxlength={NAME_CHARS}
        spellcheck={false}
        enterkeyhint="search"
        onInput={({ isComposing }) => typed(isComposing)}
      />
    </form>
  );
}

export function Kinds({ browsing }: Props) {
  return (
    <Choice
      label={t("plaza.kind")}
      options={KINDS}
      show={(kind) => t(`plaza.kind-${kind ?? "any"}`)}
      value={browsing.filter.kind}
      onChoose={(kind) => browsing.change({ kind })}
    />
  );
}

/** A search has an order of its own, so choosing another ends it. */
export function Filters({ browsing, children }: Props & { children?: ComponentChildren }) {
  const { order, search } = browsing.filter;
  return (
    <div class="plaza-filters">
      <Choice<PlazaSort | undefined>
        label={t("plaza.order")}
        options={ORDERS}
        show={(order) => order && t(`plaza.order-${order}`)}
        value={search ? undefined : order}
        onChoose={(order) => browsing.change({ order, search: "" })}
      />
      <Search browsing={browsing} />
      {children}
    </div>
  );
}

type StallsProps = Props & { onOpen: (map: PlazaMap) => void; whenNone?: ComponentChildren };

export function Stalls({ browsing, onOpen, whenNone }: StallsProps) {
  const { listing, filter } = browsing;
  const { maps, isLoading, hasMore, trouble } = listing;
  const list = useRef<HTMLUListElement>(null);
  /** Where the maps that were last asked for begin. */
  const firstNew = useRef<number | null>(null);
  useRetry(trouble, () => listing.more());
  // The keys go on from the first of them, and not from the button, which is now below them all.
  useEffect(() => {
    if (isLoading || firstNew.current === null) return;
    list.current?.querySelectorAll("button")[firstNew.current]?.focus({ preventScroll: true });
    firstNew.current = null;
  }, [isLoading, maps]);
  const more = () => {
    firstNew.current ??= maps.length;
    void listing.more();
  };

  function foot() {
    const isBare = maps.length === 0;
    if (trouble) return <Failure trouble={trouble} />;
    if (isBare && isLoading) return <Waiting />;
    const label = t(filter.search ? "plaza.search-on" : "plaza.more");
    const onward = hasMore && (
      <Button class="gold plaza-more" label={label} aria-busy={isLoading} onClick={more} />
    );
    if (!isBare) return onward;
    if (hasMore) return <Signpost text={t("plaza.none-yet")}>{onward}</Signpost>;
    return (
      <Signpost text={t(filter.search ? "plaza.none-named" : "plaza.none", { search: filter.search })}>
        {whenNone}
      </Signpost>
    );
  }

  return (
    <>
      {maps.length > 0 && (
        <ul ref={list} class="stalls" aria-label={t("plaza.maps")}>
          {maps.map((map) => (
            <Stall key={map.id} map={map} onOpen={() => onOpen(map)} />
          ))}
        </ul>
      )}
      {foot()}
    </>
  );
}
