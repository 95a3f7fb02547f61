// One of the plaza's maps as the operator sees it: its picture, its words, its reports, and what can be done about it.

import type { MapGlance, ModerationOrder, ModerationRow, PlazaMap } from "../../gen/types.js";
import init, { readMap } from "../../gen/wasm/bubble_page.js";
import wasmUrl from "../../gen/wasm/bubble_page_bg.wasm";
import { Button, type ButtonProps } from "../../ui/button.tsx";
import { useDownload } from "../../ui/download.tsx";
import { Thumbnail } from "../../ui/thumbnail.tsx";
import { words } from "./strings.ts";

let wasm: Promise<unknown> | undefined;

/** The rules are fetched for the first picture. After a failure, the next call tries again. */
async function sheetIn(text: string) {
  wasm ??= init({ module_or_path: wasmUrl }).catch((error) => {
    wasm = undefined;
    throw error;
  });
  await wasm;
  return (JSON.parse(readMap(text)) as MapGlance).sheet;
}

/** `of` tells a screen reader which map or maker it is for. A double click is one press, as another button may take its place. */
export const OrderButton = ({
  of,
  class: tone = "",
  onPress,
  ...button
}: ButtonProps & { of?: string; onPress: () => unknown }) => (
  <Button
    class={`small ${tone}`}
    aria-label={of && `${button.label}: ${of}`}
    onClick={({ detail }) => detail < 2 && onPress()}
    {...button}
  />
);

function Picture({ map: { id, text, name, state } }: { map: PlazaMap }) {
  const { value: sheet = null } = useDownload(() => sheetIn(text), [text]);
  const picture = <Thumbnail sheet={sheet} />;
  if (state !== "listed") return picture;
  return (
    <a href={`/?map=${id}`} target="_blank" rel="noopener" aria-label={words("open-map", { name })}>
      {picture}
    </a>
  );
}

export type Question = { order: Extract<ModerationOrder, { type: "bar" | "erase" }>; name: string };

type Props = {
  row: ModerationRow;
  give: (order: ModerationOrder, name: string) => unknown;
  /** For an order that is asked about first. */
  ask: (question: Question) => void;
};

export function PlazaRow({ row: { map, isMakerBarred, reports, notes }, give, ask }: Props) {
  const { id, name, englishName, idea, maker, state, isOurs, isFeatured, revision, plays, likes } = map;
  const button = (word: Parameters<typeof words>[0], tone: string, order: ModerationOrder) => (
    <OrderButton class={tone} label={words(word)} of={name} onPress={() => give(order, name)} />
  );
  return (
    <li class="admin-map well">
      <Picture map={map} />
      <div class="column">
        <h3 class="admin-room">
          <bdi>{name}</bdi>
          {englishName && <bdi>{englishName}</bdi>}
          {state !== "listed" && (
            <span class={`tag ${state === "hidden" ? "red" : ""}`}>{words(`list.${state}`)}</span>
          )}
          {isFeatured && <span class="tag gold">{words("list.featured")}</span>}
        </h3>
        <p class="admin-room">
          <bdi>{isOurs ? words("ours") : words("by", { name: maker.name })}</bdi>
          {isMakerBarred && <span class="tag red">{words("barred")}</span>}
          <small>{`${words("plays", { count: plays })} · ${words("likes", { count: likes })}`}</small>
        </p>
        {idea.map((line) => line && <bdi>{line}</bdi>)}
        {reports.length > 0 && (
          <p class="admin-room">
            {reports.map(([reason, count]) => (
              <span class="tag red">{`${words(`reason.${reason}`)} × ${count}`}</span>
            ))}
          </p>
        )}
        {notes.map((note) => (
          <bdi class="admin-note">{note}</bdi>
        ))}
      </div>
      <details>
        <summary>{words("whole-file")}</summary>
        <pre translate={false}>{map.text}</pre>
      </details>
      <div class="admin-map-orders">
        {state === "waiting" && button("approve", "green", { type: "approve", id, revision })}
        {reports.length > 0 && button("dismiss", "green", { type: "dismiss", id })}
        {state === "hidden" && !isMakerBarred && button("unhide", "green", { type: "hide", id, on: false })}
        {(state === "listed" || isFeatured) &&
          button(isFeatured ? "unfeature" : "feature", "gold", { type: "feature", id, on: !isFeatured })}
        {state !== "hidden" && !isOurs && button("hide", "red", { type: "hide", id, on: true })}
        {!isMakerBarred && !isOurs && (
          <OrderButton
            class="dark"
            label={words("bar")}
            of={maker.name}
            onPress={() => ask({ order: { type: "bar", maker: maker.id, on: true }, name: maker.name })}
          />
        )}
        {state === "hidden" && (
          <OrderButton
            class="red"
            label={words("erase")}
            of={name}
            onPress={() => ask({ order: { type: "erase", id }, name })}
          />
        )}
      </div>
    </li>
  );
}
