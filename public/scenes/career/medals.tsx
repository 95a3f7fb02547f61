import { Art } from "../../art/picture.tsx";
import { medalIds } from "../../gen/catalogue.ts";
import type { Medal } from "../../gen/types.js";
import { Icon } from "../../ui/index.ts";
import { t } from "./strings.ts";

/** Each says how it is earned. */
export function Medals({ earned }: { earned: Set<Medal> }) {
  const medals = medalIds.map((medal) => (
    <li class="keepsake well" data-locked={String(!earned.has(medal))}>
      <Art art={`medals/${medal}`} />
      <b>
        {!earned.has(medal) && (
          <span role="img" aria-label={t("career.locked")}>
            <Icon name="lock" />
          </span>
        )}
        {t(`medal.${medal}`)}
      </b>
      <span class="map-card-idea">{t(`how.${medal}`)}</span>
    </li>
  ));
  return <ul class="keepsakes">{medals}</ul>;
}
