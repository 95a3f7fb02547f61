import { sheetOf } from "../../app/index.ts";
import type { CupRound, CupView } from "../../gen/types.js";
import { mapName } from "../../strings/index.ts";
import { t as career } from "../career/strings.ts";
import { t } from "./strings.ts";

export const cupName = ({ name }: { name: string | null }) => name ?? t("cup.usual");

export const roundName = ({ number, isFinal }: Pick<CupRound, "number" | "isFinal">) =>
  isFinal ? t("cup.final") : t("cup.round", { number });

/** @param number from 1 */
export const tableName = (number: number) => t("cup.table", { number });

/** What a round plays: its mode, its map and any twist. */
export function roundLine({ mode, map, twist }: CupRound) {
  const sheet = sheetOf({ kind: "shipped", id: map });
  return [t(`mode.${mode}`), sheet && mapName(sheet), twist && career(`twist.${twist}`)]
    .filter(Boolean)
    .join(" · ");
}

/** How far the cup has got. */
export function stageName({ phase, round, rounds }: CupView) {
  if (!round || phase === "over") return t(`phase.${phase}`);
  return round.isFinal ? roundName(round) : t("cup.of-rounds", { round: roundName(round), rounds });
}

/** A name without what two people might type differently: case, width and spaces. */
export const folded = (text: string) => text.normalize("NFKC").toLowerCase().replace(/\s/g, "");
