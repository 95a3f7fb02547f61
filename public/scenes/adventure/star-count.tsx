import { Star } from "../lessons/stars.tsx";
import { t } from "./strings.ts";

export const StarCount = ({ count, most }: { count: number; most: number }) => (
  <span class="star-count" role="img" aria-label={t("chart.stars", { count, most })}>
    <Star lit />
    {`${count}/${most}`}
  </span>
);
