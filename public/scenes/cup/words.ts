import type { CupRound } from "../../gen/types.js";
import { t } from "./strings.ts";

export const cupName = ({ name }: { name: string | null }) => name ?? t("cup.usual");

export const roundName = ({ number, isFinal }: Pick<CupRound, "number" | "isFinal">) =>
  isFinal ? t("cup.final") : t("cup.round", { number });

/** @param number from 1 */
export const tableName = (number: number) => t("cup.table", { number });
