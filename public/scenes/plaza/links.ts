// A map's link of either kind, for whoever wants the map itself and not its card.

import { mapLinkedIn } from "../../app/index.ts";
import { askPlaza } from "../../app/plaza/ask.ts";
import { Refusal } from "../../storage/packing.ts";
import { troubleText } from "../../strings/index.ts";
import { readMapLink } from "../editor/map-text.ts";
import { t } from "./strings.ts";

/** The map's whole text. */
export async function readAnyMapLink(pasted: string) {
  const linked = mapLinkedIn(pasted);
  if (linked?.kind !== "map") return readMapLink(pasted);
  const { value, trouble } = await askPlaza({ type: "open", id: linked.id });
  if (value?.type === "card") return value.map.text;
  throw new Refusal(trouble ? troubleText(trouble) : t("plaza.gone"));
}
