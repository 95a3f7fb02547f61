// What several of a club's pages show.

import { Art } from "../../art/picture.tsx";
import type { ClubView, Rating } from "../../gen/types.js";
import { EmptyBay } from "../../scenery/empty-bay.tsx";
import { currentLanguage } from "../../strings/index.ts";
import { Heading } from "../../ui/index.ts";
import { t } from "./strings.ts";

/** `onPick` opens a member's page. */
export type PageProps = { view: ClubView; onPick: (person: string) => void };

/** From the lowest. */
export const RANK_ART = ["droplet", "sailor", "helm", "mate", "captain", "king"].map(
  (name) => `ranks/${name}`,
);

export const rankName = (rank: number) => t("ranks").split(",")[rank];

export function Rank({ rating }: { rating: Rating | null }) {
  if (!rating) return <span class="club-rank hint">{t("unranked")}</span>;
  return (
    <span class="club-rank">
      <Art art={RANK_ART[rating.rank]} />
      <span>
        {rankName(rating.rank)} <b>{rating.points}</b>
      </span>
    </span>
  );
}

/** @param period such as `2027-01-08` or `2027-01` */
export function periodName(period: string) {
  const parts = period.split("-").length > 2 ? { day: "numeric", weekday: "short" } : { year: "numeric" };
  const options = { month: "long", timeZone: "UTC", ...parts } as Intl.DateTimeFormatOptions;
  return new Date(period).toLocaleDateString(currentLanguage(), options);
}

export const Empty = ({ title, hint }: { title: string; hint: string }) => (
  <div class="club-empty column">
    <div class="club-empty-picture centred">
      <EmptyBay />
    </div>
    <Heading as="p" class="club-empty-title" icy text={title} />
    <p class="hint">{hint}</p>
  </div>
);
