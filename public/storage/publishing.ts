// What a maker needs in order to publish, kept over a reload: the matches that prove their maps, and where each draft
// came from. The server judges a proof, so this looks only at what the page itself reads. Whatever is not sound is left out.

import { asRecord, changeStored, readStored } from "./web.ts";

export const PUBLISHING_KEY = "bubble-bay.publishing";
const VERSION = 1;
/** Beyond any of these the oldest goes. A proof is usually about 5,000 characters, and never 200,000. */
const [MOST_PROOFS, PROOF_CHARS, MOST_LINEAGES] = [20, 400_000, 500];

/** `file` is that of a match which was finished on the map `text`. */
export type Proof = { text: string; file: string };

/** A draft has one from its first change on. */
export type Lineage = {
  /** Its id on the shelf. */
  draft: string;
  /** Its text before that change, until the plaza has said whether that is one of its maps. */
  began?: string;
  /** The id of the plaza's map that it was made from. */
  source?: string;
  /** The id of the maker's own map that it is. */
  published?: string;
};

/** Each list has the latest first. */
export type Publishing = { proofs: Proof[]; lineages: Lineage[] };

const isText = (value: unknown) => typeof value === "string";

function isProof(stored: unknown): stored is Proof {
  const { text, file } = asRecord(stored);
  return isText(text) && isText(file);
}

function isLineage(stored: unknown): stored is Lineage {
  const { draft, began, source, published } = asRecord(stored);
  return isText(draft) && [began, source, published].every((field) => field === undefined || isText(field));
}

export function publishingFrom({ version, proofs, lineages }: Record<string, unknown>): Publishing {
  const listed = (list: unknown): unknown[] => (version === VERSION && Array.isArray(list) ? list : []);
  return { proofs: listed(proofs).filter(isProof), lineages: listed(lineages).filter(isLineage) };
}

export const storedPublishing = () => publishingFrom(readStored("localStorage", PUBLISHING_KEY));

function fitting(proofs: Proof[]) {
  let chars = 0;
  return proofs.slice(0, MOST_PROOFS).filter(({ file }) => {
    chars += file.length;
    return chars <= PROOF_CHARS;
  });
}

export function changeStoredPublishing(change: (kept: Publishing) => Partial<Publishing>) {
  changeStored("localStorage", PUBLISHING_KEY, (stored) => {
    const kept = publishingFrom(stored);
    const { proofs, lineages } = { ...kept, ...change(kept) };
    return { version: VERSION, proofs: fitting(proofs), lineages: lineages.slice(0, MOST_LINEAGES) };
  });
}
