// Putting a map on the plaza, and looking after those that are there. It loads late, with the editor or the plaza.

import type { PlazaMap, PlazaReply, PublishRefusal, Submission } from "../../gen/types.js";
import { troubleOf } from "../../storage/database.ts";
import { listMaps } from "../../storage/map-shelf.ts";
import { storedPublishing } from "../../storage/publishing.ts";
import type { Trouble } from "../../store/index.ts";
import { openEditor } from "../activities.ts";
import { onceChecked } from "../checking.ts";
import { askPlaza } from "../plaza/ask.ts";
import { shelveMap } from "../shelves.ts";
import { findOnPlaza, noteLineage, tracedLineage } from "./lineage.ts";
import { forgetProof } from "./proofs.ts";

export { followDraft, inheritLineage } from "./lineage.ts";
export { isSameGame, keepProofs, proofOf } from "./proofs.ts";

export type Mine = Extract<PlazaReply, { type: "mine" }>;

/** What the plaza has to say of a draft, before it is sent. */
export type Prospect = Mine & {
  /** The map that it is a copy of, which may be the maker's own. */
  twin?: PlazaMap;
  /** The maker's own map that it grew from. */
  earlier?: PlazaMap;
  /** Somebody else's that it grew from. */
  source?: PlazaMap;
};

export type Outcome = { map?: PlazaMap; refusal?: PublishRefusal; original?: PlazaMap; trouble?: Trouble };

/** After these it takes another match. */
const SPOILT_PROOFS: PublishRefusal[] = ["other-map", "bad-proof", "other-rules", "not-cleared"];
/** A server that restarts during a check forgets it. */
const SENDINGS = 3;

export const lookAtMine = () => askPlaza({ type: "mine" });

/** None if it has left the plaza since. */
async function mapById(id: string | undefined): Promise<{ map?: PlazaMap; trouble?: Trouble }> {
  if (id === undefined) return {};
  const { value, trouble } = await askPlaza({ type: "open", id });
  return { map: value?.type === "card" ? value.map : undefined, trouble };
}

/** A draft whose source could not be asked for is not offered, since it would go out as an original. */
export async function lookAhead(
  draft: string,
  text: string,
): Promise<{ prospect?: Prospect; trouble?: Trouble }> {
  const answers = await Promise.all([lookAtMine(), findOnPlaza(text), tracedLineage(draft)]);
  const [{ value: mine }, { card }, { lineage }] = answers;
  const source = await mapById(lineage?.source);
  const trouble = [...answers, source].find(({ trouble }) => trouble)?.trouble;
  if (trouble || !mine) return { trouble };
  const earlier = mine.maps.find(({ id }) => id === lineage?.published);
  return { prospect: { ...mine, twin: card?.map, earlier, source: source.map } };
}

export async function publish(draft: string, submission: Submission): Promise<Outcome> {
  for (let sending = 0; sending < SENDINGS; sending++) {
    const { value, trouble } = await onceChecked(
      await askPlaza({ type: "publish", ...submission }),
      (ticket) => askPlaza({ type: "verdict", ticket }),
    );
    if (trouble) return { trouble };
    if (value.type === "published") {
      noteLineage(draft, { published: value.map.id });
      return { map: value.map };
    }
    if (value.type === "refused") {
      if (SPOILT_PROOFS.includes(value.why)) forgetProof(submission.text);
      return { refusal: value.why, original: value.original ?? undefined };
    }
  }
  return { trouble: "unavailable" };
}

/** The plaza may have the only copy, so it is withdrawn only once it is on the shelf. Gives what went wrong, if anything did. */
export async function withdraw({ id, text }: PlazaMap) {
  const unkept = await shelveMap(text).then(() => null, troubleOf);
  if (unkept) return unkept;
  const { trouble } = await askPlaza({ type: "withdraw", id });
  // Another device has been quicker.
  return trouble && trouble !== "not-found" ? trouble : null;
}

/** Opens the draft of one of the maker's maps, unless the plaza has a later version, as from another device. */
export async function editPublished({ id, text, updatedAt }: PlazaMap) {
  const drafts = storedPublishing().lineages.flatMap(({ draft, published }) =>
    published === id ? [draft] : [],
  );
  const shelf = await listMaps().catch(() => []);
  const later = shelf.find((map) => drafts.includes(map.id) && map.changed > (updatedAt ?? 0));
  openEditor(new File([later?.text ?? text], "map.txt"));
}
