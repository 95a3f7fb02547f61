// The matches that a maker has finished on the map in their editor. A proof belongs to a map as it plays, and not to a
// draft: it holds through a change of names, lapses with any other, and an undo brings it back.

import { signal } from "@preact/signals";
import { modes } from "../../gen/catalogue.ts";
import { playedAs } from "../../gen/wasm/bubble_practice.js";
import { ask } from "../../net/api.ts";
import {
  changeStoredPublishing,
  type Proof,
  PUBLISHING_KEY,
  storedPublishing,
} from "../../storage/publishing.ts";
import { type ResultState, visit, watch } from "../../store/index.ts";
import { currentVisit } from "../visit.ts";
import { shownText } from "./lineage.ts";

const proofs = signal(storedPublishing().proofs);

const reread = () => {
  proofs.value = storedPublishing().proofs;
};

export const isSameGame = (one: string, other: string) => playedAs(one) === playedAs(other);

export const proofOf = (text: string) => proofs.value.find((proof) => isSameGame(proof.text, text))?.file;

function replaceProof(text: string, fresh: Proof[]) {
  changeStoredPublishing((kept) => ({
    proofs: [...fresh, ...kept.proofs.filter((proof) => !isSameGame(proof.text, text))],
  }));
  reread();
}

export const forgetProof = (text: string) => replaceProof(text, []);

/** Practice has the file at hand, and a room on the server is asked for it. */
async function fileOf({ number }: ResultState) {
  if (visit.practice) return currentVisit()?.transport.proof?.();
  const path = `/api/rooms/${visit.room?.code}/last-match`;
  const { value } = await ask<{ log: { header: { number: number } } | null }>("GET", path);
  return value?.log?.header.number === number ? JSON.stringify({ log: value.log }) : undefined;
}

async function keepProof(result: ResultState | null) {
  const [map, drawn] = [currentVisit()?.match?.map, shownText()];
  if (!result || map?.kind !== "custom" || drawn === undefined || !isSameGame(map.text, drawn)) return;
  const hasPlayed = result.roster.some(({ member }) => member !== null && member === visit.me);
  if (!hasPlayed || (modes[result.mode].mapKind === "stage" && result.verdict !== "win")) return;
  const file = await fileOf(result);
  if (file) replaceProof(map.text, [{ text: map.text, file }]);
}

let isKeeping = false;

/** From now on. */
export function keepProofs() {
  if (isKeeping) return;
  isKeeping = true;
  addEventListener("storage", ({ key }) => key === PUBLISHING_KEY && reread());
  watch(() => visit.lastResult, keepProof);
}
