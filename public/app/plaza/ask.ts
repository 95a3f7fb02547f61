// One request to the plaza.

import type { PlazaReply, PlazaRequest } from "../../gen/types.js";
import { type Answer, ask } from "../../net/api.ts";
import { credentials } from "../../storage/identity.ts";
import { user } from "../../store/index.ts";
import { asPerson } from "../person.ts";

/** Enough for a page of maps, or for a match's log, on a slow line. */
const PATIENCE_MS = 20_000;

/** Any other request may get any reply. */
type Replies = {
  browse: "page";
  open: "card" | "done";
  find: "card" | "done";
  like: "card" | "done";
  played: "done";
  report: "done";
  mine: "mine";
  withdraw: "mine";
};

type ReplyTo<Type> = PlazaReply & { type: Type extends keyof Replies ? Replies[Type] : string };

export async function askPlaza<Type extends PlazaRequest["type"]>(
  request: PlazaRequest & { type: Type },
): Promise<Answer<ReplyTo<Type>>> {
  if (!navigator.onLine) return { trouble: "offline" };
  const name = user.settings.name || undefined;
  return asPerson(() =>
    ask("POST", "/api/plaza", { ...credentials(), name, request }, { patience: PATIENCE_MS }),
  );
}
