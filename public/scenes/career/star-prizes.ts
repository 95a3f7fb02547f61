import { wardrobe } from "../../gen/catalogue.ts";

/** What the adventure's stars open, the cheapest first. */
const PRIZES = wardrobe.flatMap(([wear, unlock]) => ("stars" in unlock ? [{ wear, ...unlock }] : []));

/** Those that open on the way from one count of stars to another. */
export const prizesBetween = (before: number, after: number) =>
  PRIZES.filter(({ stars }) => before < stars && stars <= after);

export const nextPrize = (count: number) => PRIZES.find(({ stars }) => stars > count) ?? null;
