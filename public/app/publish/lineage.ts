// Where a draft came from. A map travels as its text alone, by a link, a file, a room or another device, so a draft's
// first change notes the text that it had, and the plaza says whose that is.

import { identity } from "../../storage/identity.ts";
import { changeStoredPublishing, type Lineage, storedPublishing } from "../../storage/publishing.ts";
import type { Trouble } from "../../store/index.ts";
import { askPlaza } from "../plaza/ask.ts";

/** The map that the editor last showed. */
let shown: { draft: string; text: string } | undefined;

export const shownText = () => shown?.text;

const lineageOf = (draft: string) => storedPublishing().lineages.find((kept) => kept.draft === draft);

/** Whether this is the map in the editor, and the player has had a hand in it. */
export const isOwnWork = (text: string) => shown?.text === text && lineageOf(shown.draft) !== undefined;

export function noteLineage(draft: string, changes: Partial<Lineage>) {
  changeStoredPublishing(({ lineages }) => ({
    lineages: [
      { draft, ...lineages.find((kept) => kept.draft === draft), ...changes },
      ...lineages.filter((kept) => kept.draft !== draft),
    ],
  }));
}

/** A copy is a remix of the same source, but is not the map that the original may have been published as. */
export function inheritLineage(original: string, copy: string) {
  const { began, source } = lineageOf(original) ?? {};
  if (began ?? source) noteLineage(copy, { began, source });
}

/** To be told of each map that the editor shows, and of each change to it. */
export function followDraft(draft: string, text: string) {
  const before = shown;
  shown = { draft, text };
  if (before?.draft !== draft || before.text === text || lineageOf(draft)) return;
  noteLineage(draft, { began: before.text });
  // At once, while the source still reads like this. One who keeps nothing on the server sends it nothing unasked.
  if (identity().isKept) void tracedLineage(draft);
}

/** The card of the map that this text is a copy of, if there is one. */
export async function findOnPlaza(text: string) {
  const { value, trouble } = await askPlaza({ type: "find", text });
  return { card: value?.type === "card" ? value : undefined, trouble };
}

export async function tracedLineage(draft: string): Promise<{ lineage?: Lineage; trouble?: Trouble }> {
  const began = lineageOf(draft)?.began;
  if (began !== undefined) {
    const { card, trouble } = await findOnPlaza(began);
    if (trouble) return { trouble };
    const found = card?.map.isMine
      ? { published: card.map.id, source: card.source?.id }
      : { source: card?.map.id };
    noteLineage(draft, { began: undefined, ...found });
  }
  return { lineage: lineageOf(draft) };
}
