import type { Judgement } from "../../gen/types.js";
import { numbers } from "../../ui/index.ts";
import { t } from "./strings.ts";

export const MOST_STARS = 3;

export const starsOf = ({ thrifty, quick }: Judgement & { kind: "passed" }) =>
  1 + Number(thrifty) + Number(quick);

export function Star({ lit }: { lit: boolean }) {
  return (
    <svg class="lesson-star" data-lit={String(lit)} viewBox="-12 -12 24 23" aria-hidden="true">
      <path d="M0-10.5 3.3-4 10.4-2.9 5.3 2.2 6.4 9.3 0 6-6.4 9.3-5.3 2.2-10.4-2.9-3.3-4Z" />
      <ellipse cx="-2" cy="-2.2" rx="2" ry="1.2" transform="rotate(-35 -2 -2.2)" />
    </svg>
  );
}

export function Stars({ count }: { count: number }) {
  return (
    <span class="lesson-stars" role="img" aria-label={t("lessons.stars", { count })}>
      {numbers(MOST_STARS).map((star) => (
        <Star lit={star < count} />
      ))}
    </span>
  );
}
