import type { CreateCup } from "../../gen/types.js";
import { api } from "../../net/api.ts";
import { rememberCup } from "../../storage/cups.ts";
import { credentials } from "../../storage/identity.ts";
import { currentScene } from "../../store/index.ts";
import { openCup } from "../cups.ts";
import { settleKey } from "../person.ts";

/** Makes a cup and opens its page, unless the player has gone elsewhere meanwhile. Gives what went wrong, if anything did. */
export async function holdCup(plan: Omit<CreateCup, "browser" | "person">) {
  const from = currentScene();
  const unsettled = await settleKey();
  if (unsettled) return unsettled;
  const { value, trouble } = await api.createCup({ ...credentials(), ...plan });
  if (!value) return trouble;
  rememberCup({ code: value.code, name: plan.name ?? null, isOrganiser: true });
  if (currentScene() === from) openCup(value.code);
  return null;
}
